// The service worker that opens a scorepad's page when the server cannot be reached.

const ANSWER_WITHIN = 4000;

// The worker's own types clash with the pages', which are checked in the same run.
type FetchEvent = Event & { request: Request; respondWith(reply: Promise<Response>): void };

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate") (event as FetchEvent).respondWith(page(request));
  else if (pathname.startsWith("/static/assets/")) (event as FetchEvent).respondWith(file(request));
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

export {};
