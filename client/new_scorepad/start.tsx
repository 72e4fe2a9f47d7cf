import { type Host, mount } from "../shared/mount";
import { NewScorepadController } from "./controller";
import { NewScorepadPage } from "./page";

export function start(host: Host) {
  mount(
    host,
    (environment) => new NewScorepadController(environment),
    (setup) => <NewScorepadPage setup={setup} />,
  );
}
