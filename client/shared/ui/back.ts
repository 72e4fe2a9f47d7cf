import { useLayoutEffect, useRef } from "preact/hooks";
import { useWindowEvent } from "./hooks";

const [PAGE, PANEL] = ["under a panel", "panel"];

/**
 * Makes the browser's Back close an open panel, by giving panels an entry in the history.
 * Closing one in another way leaves that entry, because removing it could cancel a link that was just followed.
 */
export function useBackToClose(isOpen: boolean, close: () => void) {
  const address = useRef("");
  useLayoutEffect(() => {
    if (!isOpen) return;
    address.current = location.href;
    if (history.state === PANEL) return;
    history.replaceState(PAGE, "");
    history.pushState(PANEL, "");
  }, [isOpen]);
  useWindowEvent("popstate", ({ state }) => {
    if (state !== PAGE) return;
    history.replaceState(null, "", isOpen ? address.current : undefined);
    if (isOpen) close();
    else history.back();
  });
}
