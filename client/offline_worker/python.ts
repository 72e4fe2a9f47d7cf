// Starts Pyodide, and gives it Elevator and its libraries.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Files } from "./messages";

const LIBRARIES = { extractDir: "/home/pyodide" };
// Pyodide does not tell how far its own download has got, so the largest archive's stands for both.
const SHARES = { archive: 0.7, pyodide: 0.2 };

export class Python {
  /** An installed part has no archives left to unpack. */
  #parts = new Map<string, Promise<ArrayBuffer[] | null>>();

  private constructor(
    readonly pyodide: PyodideAPI,
    readonly catalogue: ArrayBuffer,
    private files: Files,
  ) {}

  static async start(files: Files, progress: (share: number) => void) {
    const { site, runtime, first, catalogue } = files;
    let done = 0;
    const advance = (share: number) => {
      done += share;
      progress(Math.min(done, SHARES.archive + SHARES.pyodide));
    };
    const [pyodide, words, ...archives] = await Promise.all([
      startPyodide(site + runtime).finally(() => advance(SHARES.pyodide)),
      download(site + catalogue),
      ...first.map((path, n) => download(site + path, (share) => n || advance(share * SHARES.archive))),
    ]);
    for (const archive of archives) pyodide.unpackArchive(archive, "zip", LIBRARIES);
    return new Python(pyodide, words, files);
  }

  /** Resolves to whether it has all come. */
  async downloadTheRest() {
    return (await Promise.all(Object.keys(this.files.later).map((part) => this.#download(part)))).every(
      Boolean,
    );
  }

  /** Resolves to whether the part's packages can now be imported. */
  async install(part: string) {
    const archives = await this.#download(part);
    for (const archive of archives?.splice(0) ?? []) {
      this.pyodide.unpackArchive(archive, "zip", LIBRARIES);
      this.pyodide.pyimport("importlib").invalidate_caches();
    }
    return archives !== null;
  }

  #download(part: string) {
    const { site, later } = this.files;
    const archives =
      this.#parts.get(part) ??
      Promise.all(later[part].map((path) => download(site + path))).catch(() => {
        this.#parts.delete(part);
        return null;
      });
    this.#parts.set(part, archives);
    return archives;
  }
}

async function startPyodide(folder: string) {
  const [loader, machine] = await Promise.all([
    import(`${folder}pyodide.js`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(`${folder}pyodide.asm.js`),
  ]);
  return loader.loadPyodide({
    indexURL: folder,
    createPyodideModule: machine.default,
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__", PYTHONDONTWRITEBYTECODE: "1" },
  });
}

async function download(url: string, advance?: (share: number) => void) {
  const reply = await fetch(url);
  if (!reply.ok || !reply.body) throw new Error(`${url} gave ${reply.status}.`);
  const size = Number(reply.headers.get("Content-Length")) || Infinity;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      advance?.(chunk.length / size);
      out.enqueue(chunk);
    },
  });
  return new Response(reply.body.pipeThrough(counting)).arrayBuffer();
}
