// A template draws the home page, so that it is never blank. This adds its actions and its list of games.

import { byId, type Host, mount, pageData } from "../shared/mount";
import { HAS_SERVER } from "../shared/venue";
import { HomeController } from "./controller";
import { HomePage } from "./page";

export function start(host: Host) {
  const home = mount(
    host,
    (environment) => new HomeController(environment, JSON.parse(pageData("presets"))),
    (home) => <HomePage home={home} />,
  );
  onAction("quick-play", () => home.quickPlay());
  onAction("learn", () => home.learn());
  const ownName = byId<HTMLInputElement>("name");
  ownName.closest("details")?.addEventListener("click", () => {
    ownName.defaultValue = home.storage.get("name");
  });
  onSubmit(ownName, (name) => home.openTable(name));
  if (!HAS_SERVER) return;
  onSubmit(byId("code"), (code) => home.join(code));
}

function onAction(action: string, act: () => void) {
  for (const button of document.querySelectorAll(`[data-action="${action}"]`))
    button.addEventListener("click", act);
}

function onSubmit(input: HTMLInputElement, submit: (text: string) => void) {
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value);
  });
  const details = input.closest("details");
  details?.addEventListener("toggle", () => details.open && input.focus());
}
