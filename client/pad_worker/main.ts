// The service worker that opens a scorepad's page when the server cannot be reached.

import type { WorkerScope } from "../shared/service_worker";

declare const self: WorkerScope;

const ANSWER_WITHIN = 4000;

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (new URL(request.url).pathname.startsWith("/static/assets/")) event.respondWith(file(request));
});

/** A proxy answers for a server that is down with a status from 500. */
async function page(request: Request) {
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  const reply = await fetch(request.url, { signal: AbortSignal.timeout(ANSWER_WITHIN) }).catch(() => null);
  return reply && reply.status < 500 ? reply : kept;
}

/** Its name has its content's hash, so what was kept is never out of date. */
async function file(request: Request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
