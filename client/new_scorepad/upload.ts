import { refusalOf } from "../shared/api/transport";
import type { PadGrant, SheetColumn, SheetPreview } from "../shared/api/types";
import type { PageController } from "../shared/controller";

/** A file on its way to becoming a scorepad: what the server made of it, and what was corrected. */
export class Upload {
  preview: SheetPreview | null = null;
  /** Why there is no preview at all. */
  problem = "";
  /** New names, by those that were read. */
  names: Record<string, string> = {};
  #file: Blob | null = null;
  #corrected: { line: number; columns: SheetColumn[] } | null = null;
  #asked = 0;

  constructor(
    private page: PageController,
    private rules: () => string,
  ) {}

  get columns() {
    return this.#corrected?.columns ?? this.preview?.columns ?? [];
  }

  choose(file: Blob | null) {
    this.#file = file;
    this.preview = null;
    this.#corrected = null;
    this.names = {};
    this.#asked++;
    this.page.changed();
    return this.read();
  }

  correct(column: number, changes: Partial<SheetColumn>) {
    const columns = this.columns.map((each) => (each.column === column ? { ...each, ...changes } : each));
    this.#corrected = { line: this.preview?.line ?? 1, columns };
    return this.read();
  }

  rename(read: string, name: string) {
    this.names = { ...this.names, [read]: name };
    return this.read();
  }

  async read() {
    if (!this.#file) return;
    const asked = ++this.#asked;
    const reply = await this.#send<SheetPreview>("previews").catch(refusalOf);
    if (asked !== this.#asked) return;
    this.problem = reply instanceof Error ? reply.message : "";
    if (!(reply instanceof Error)) this.preview = reply;
    this.page.changed();
  }

  import() {
    return this.#send<PadGrant>("imports");
  }

  #send<Reply>(route: string) {
    const columns = this.#corrected?.columns.map(({ column, kind, player }) => ({ column, kind, player }));
    const corrections = JSON.stringify({ line: this.#corrected?.line, columns, names: this.names });
    const query = new URLSearchParams({ rules: this.rules(), corrections });
    return this.page.transport.request<Reply>(`pads/${route}?${query}`, { body: this.#file ?? {} });
  }
}
