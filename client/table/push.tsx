// Asks the browser and the server to tell this device when it is its move.

import { useState } from "preact/hooks";
import { Refusal } from "../shared/api/transport";
import type { PushKey } from "../shared/api/types";
import { LANGUAGE, t } from "../shared/i18n";
import { pageData } from "../shared/mount";
import { Help } from "../shared/ui/basics";
import { Toggle } from "../shared/ui/forms";
import type { TableController, TableProps } from "./controller";

// No page lies in this scope, so the worker takes none over from the offline app's.
const SCOPE = "/static/assets/push/";

export function PushChoice({ table, view }: TableProps) {
  const [asking, setAsking] = useState(false);
  if (!table.seats.hasCompany || table.seats.shared) return null;
  if (!("PushManager" in window && "serviceWorker" in navigator))
    return (
      view.waits && (
        <Help>
          {t(
            "To be told of your move, use an https link. On an iPhone, add the game to the home screen first.",
          )}
        </Help>
      )
    );
  const choose = async (wanted: boolean) => {
    setAsking(wanted);
    await table.attempt(async () =>
      table.seats.send({ type: "set_push", subscription: wanted ? await subscribe(table) : null }),
    );
    setAsking(false);
  };
  return <Toggle label={t("Tell me when it is my move")} value={view.push || asking} onChange={choose} />;
}

async function subscribe({ transport }: TableController) {
  // A browser asks only straight after a tap, so this comes first.
  if ((await Notification.requestPermission()) !== "granted")
    throw refusal(t("This browser blocks notifications from this site. Allow them in its settings."));
  const { key } = await transport.request<PushKey>("push-key");
  try {
    const { pushManager } = await activeWorker();
    const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    // A subscription that was made with another key, such as an earlier database's, is in the way.
    const subscription = await subscribe().catch(async () => {
      await (await pushManager.getSubscription())?.unsubscribe();
      return subscribe();
    });
    const { endpoint = "", keys = {} } = subscription.toJSON();
    return { endpoint, p256dh: keys.p256dh, auth: keys.auth, language: LANGUAGE };
  } catch {
    throw refusal(t("This browser could not reach its push service. Try again later."));
  }
}

async function activeWorker() {
  const registration = await navigator.serviceWorker.register(pageData("worker"), { scope: SCOPE });
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return registration;
}

function refusal(message: string) {
  return new Refusal({ code: "no_push", message });
}
