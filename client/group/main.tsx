import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import { mount, pageData } from "../shared/mount";
import { GroupController } from "./controller";
import { GroupPage } from "./page";

mount(
  (environment) => new GroupController(environment, pageData("group")),
  (page) => <GroupPage page={page} />,
);
// Opening a private link while the page is already open changes only the fragment.
addEventListener("hashchange", () => location.reload());
