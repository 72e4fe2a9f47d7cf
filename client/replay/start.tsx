import { type Host, mount, onFragmentChange, pageData } from "../shared/mount";
import { ReplayController } from "./controller";
import { ReplayPage } from "./page";

export function start(host: Host) {
  const replay = mount(
    host,
    (environment) => new ReplayController(environment, pageData("table"), pageData("game")),
    (replay) => <ReplayPage replay={replay} />,
  );
  onFragmentChange(host, replay.changed);
}
