import "../shared/css/cards.css";
import "./game/felt.css";
import "./game/spot.css";
import "./game/player.css";
import "../shared/css/top_bar.css";
import "./game/hand.css";
import "./game/game.css";
import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import "./game/hint.css";
import "./game/wide.css";
import "./people.css";
import "./retry.css";
import { mount, pageData } from "../shared/mount";
import { TableController, TELEVISION } from "./controller";
import { TablePage } from "./page";

const table = mount(
  (environment) => new TableController(environment, pageData("table"), JSON.parse(pageData("languages"))),
  (table) => <TablePage table={table} />,
);
addEventListener("hashchange", () => {
  // A television connects no seat, so changing to or from one starts afresh.
  if (table.television || table.address.fragment() === TELEVISION) location.reload();
  else table.seats.connect();
});
