import "../shared/css/lobby.css";
import "./new_scorepad.css";
import { mount } from "../shared/mount";
import { NewScorepadController } from "./controller";
import { NewScorepadPage } from "./page";

mount(
  (environment) => new NewScorepadController(environment),
  (setup) => <NewScorepadPage setup={setup} />,
);
