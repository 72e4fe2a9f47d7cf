import "../shared/css/cards.css";
import "../shared/css/top_bar.css";
import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import "./pad.css";
import { mount, pageData } from "../shared/mount";
import { ScorepadController } from "./controller";
import { keepForOffline } from "./offline";
import { ScorepadPage } from "./page";

mount(
  (environment) => new ScorepadController(environment, pageData("pad")),
  (pad) => <ScorepadPage pad={pad} />,
);
keepForOffline(pageData("worker"));
// Opening a private link while the page is already open changes only the fragment.
addEventListener("hashchange", () => location.reload());
