import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import "./figures.css";
import { mount } from "../shared/mount";
import { GamesController } from "./controller";
import { GamesPage } from "./page";

mount(
  (environment) => new GamesController(environment),
  (games) => <GamesPage games={games} />,
);
