// The same screens run on a server's pages and in the offline app.

/** Without a server there are no other devices, no expert, no coach, no groups and no PDFs. */
export const HAS_SERVER = !globalThis.document?.documentElement.hasAttribute("data-offline");

/** The offline app is one file in any folder, so it keeps a page's path in the query. */
export function pageUrl(path: string) {
  return HAS_SERVER ? path : `?${path}`;
}
