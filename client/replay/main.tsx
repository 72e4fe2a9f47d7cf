import "../shared/css/cards.css";
import "../shared/css/top_bar.css";
import "../shared/css/lobby.css";
import "./replay.css";
import { mount, pageData } from "../shared/mount";
import { ReplayController } from "./controller";
import { ReplayPage } from "./page";

const replay = mount(
  (environment) => new ReplayController(environment, pageData("table"), pageData("game")),
  (replay) => <ReplayPage replay={replay} />,
);
addEventListener("hashchange", replay.changed);
