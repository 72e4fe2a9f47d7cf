import { type Host, mount } from "../shared/mount";
import { GamesController } from "./controller";
import { GamesPage } from "./page";

export function start(host: Host) {
  mount(
    host,
    (environment) => new GamesController(environment),
    (games) => <GamesPage games={games} />,
  );
}
