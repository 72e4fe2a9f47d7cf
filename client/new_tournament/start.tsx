import { type Host, mount } from "../shared/mount";
import { NewTournamentController } from "./controller";
import { NewTournamentPage } from "./page";

export function start(host: Host) {
  mount(
    host,
    (environment) => new NewTournamentController(environment),
    (setup) => <NewTournamentPage setup={setup} />,
  );
}
