// The service worker that shows "Your move", and opens the table when it is tapped.

import type { WorkerScope } from "../shared/service_worker";

declare const self: WorkerScope;

self.addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  const look = { body, icon: "/static/icon-192.png", tag: path, renotify: true, data: path };
  event.waitUntil(self.registration.showNotification(title, look));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

async function openTable(path: string) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}
