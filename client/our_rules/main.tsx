import "../shared/css/lobby.css";
import { mount } from "../shared/mount";
import { OurRulesController } from "./controller";
import { OurRulesPage } from "./page";

const ourRules = mount(
  (environment) => new OurRulesController(environment),
  (page) => <OurRulesPage page={page} />,
);

// A second link, opened in the same tab, changes only the fragment.
addEventListener("hashchange", () => ourRules.followAddress());
