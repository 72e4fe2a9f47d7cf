// The server draws the home page, so that it is never blank. This adds its actions and its list of games.

import "./home.css";
import { byId, mount } from "../shared/mount";
import { HomeController } from "./controller";
import { HomePage } from "./page";

const home = mount(
  (environment) => new HomeController(environment),
  (home) => <HomePage home={home} />,
);

function onSubmit(input: HTMLInputElement, submit: (text: string) => void) {
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value);
  });
  const details = input.closest("details");
  details?.addEventListener("toggle", () => details.open && input.focus());
}

byId("quick-play").addEventListener("click", () => home.quickPlay());
byId("daily").addEventListener("click", () => home.playDaily());
byId("learn").addEventListener("click", () => home.learn());
const ownName = byId<HTMLInputElement>("name");
ownName.closest("details")?.addEventListener("click", () => {
  ownName.defaultValue = home.storage.get("name");
});
onSubmit(ownName, (name) => home.openTable(name));
onSubmit(byId("code"), (code) => home.join(code));
