// The service worker that keeps one whole version of the offline app.

import type { WorkerScope } from "../shared/service_worker";

declare const self: WorkerScope;
/** The site puts this before the script. `files` has each one's SHA-256, by its path. */
declare const SITE: { version: string; files: Record<string, string> };

const SERVER_ANSWERS_WITHIN = 6000;
const FOLDER = new URL(".", location.href).href;
const CACHE = `app ${FOLDER} ${SITE.version}`;

self.addEventListener("install", (event) => event.waitUntil(keepEverything()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(FOLDER)) event.respondWith(kept(request));
  else if (request.mode === "navigate" && request.method === "GET") event.respondWith(serverOrApp(request));
});

/** If one file fails, this version is not installed, and the one before it goes on. */
async function keepEverything() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(SITE.files).map(async (path) => cache.put(FOLDER + path, await verified(path))),
  );
}

async function verified(path: string) {
  const url = FOLDER + path;
  const cheapestFirst = [
    () => caches.match(url),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const get of cheapestFirst) {
    const reply = await get();
    const content = await reply?.arrayBuffer();
    // A new response is made, because a page cannot be opened from one that was redirected.
    if (reply && content && (await isRight(path, content)))
      return new Response(content, { headers: reply.headers });
  }
  throw new Error(`${url} is not of version ${SITE.version}.`);
}

async function isRight(path: string, content: ArrayBuffer) {
  // Some hosts add to the pages that they serve.
  if (path.endsWith(".html")) return new TextDecoder().decode(content).includes(SITE.version);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") === SITE.files[path];
}

async function dropOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(`app ${FOLDER} `) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function takeOverIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(FOLDER)).length <= 1) await self.skipWaiting();
}

async function kept(request: Request) {
  const path = request.url.slice(FOLDER.length).split(/[?#]/)[0] || "index";
  // Some hosts take .html off a page's address.
  const file = FOLDER + (path in SITE.files ? path : `${path}.html`);
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** Only the copy that a server offers sees these. A proxy answers for a server that is down, from 502. */
async function serverOrApp(request: Request) {
  const answered = fetch(request).catch(() => null);
  const { pathname, search } = new URL(request.url);
  const isHome = pathname === "/";
  const late = new Promise<null>((resolve) => isHome && setTimeout(resolve, SERVER_ANSWERS_WITHIN, null));
  const reply = await Promise.race([answered, late]);
  return reply && reply.status < 502
    ? reply
    : Response.redirect(`${FOLDER}?/unreachable${pathname}${search}`);
}
