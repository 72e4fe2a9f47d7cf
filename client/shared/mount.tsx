// Joins a page's controller and its screen to the browser.

import { type ComponentChildren, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { httpTransport } from "./api/http_transport";
import type { Address, Environment, PageController } from "./controller";
import { guardAgainstDoubleTaps } from "./double_tap";
import { browserStorage } from "./preferences";

const browserAddress: Address = {
  fragment: () => location.hash.slice(1),
  replaceFragment: (fragment) =>
    history.replaceState(history.state, "", fragment ? `#${fragment}` : location.pathname),
  pushFragment(fragment) {
    history.pushState(null, "", `#${fragment}`);
    scrollTo(0, 0);
  },
  open: (url) => location.assign(url),
};

export function byId<Element extends HTMLElement>(id: string) {
  return document.getElementById(id) as Element;
}

/** A `data-` attribute that the server's template put on `#app`. */
export function pageData(name: string) {
  return byId("app").dataset[name] ?? "";
}

/** Draws the screen into `#app`, and again whenever the controller says that it has changed. */
export function mount<Controller extends PageController>(
  create: (environment: Environment) => Controller,
  screen: (controller: Controller) => ComponentChildren,
) {
  let queued = false;
  const draw = () => {
    queued = false;
    render(
      <>
        <KeepFocus />
        {screen(controller)}
      </>,
      byId("app"),
    );
  };
  const changed = () => {
    if (!queued) queueMicrotask(draw);
    queued = true;
  };
  const controller = create({
    transport: httpTransport,
    storage: browserStorage(),
    address: browserAddress,
    changed,
  });
  guardAgainstDoubleTaps();
  addEventListener("pageshow", (event) => event.persisted && controller.restored());
  changed();
  return controller;
}

/** A browser without `moveBefore` drops the focus when a list is reordered, so this gives it back. */
function KeepFocus() {
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused instanceof HTMLElement && focused.isConnected && document.activeElement === document.body)
      focused.focus({ preventScroll: true });
  });
  return null;
}
