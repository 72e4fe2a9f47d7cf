import "../shared/css/cards.css";
import "./game/felt.css";
import "./game/plate.css";
import "../shared/css/top_bar.css";
import "./game/hand.css";
import "./game/game.css";
import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import "./retry.css";
import { mount, pageData } from "../shared/mount";
import { TableController } from "./controller";
import { TablePage } from "./page";

const table = mount(
  (environment) => new TableController(environment, pageData("table"), JSON.parse(pageData("languages"))),
  (table) => <TablePage table={table} />,
);
addEventListener("hashchange", () => table.seats.connect());
