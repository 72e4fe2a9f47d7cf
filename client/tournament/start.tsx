import { type Host, mount, onFragmentChange, pageData } from "../shared/mount";
import { TournamentController } from "./controller";
import { TournamentPage } from "./page";

export function start(host: Host) {
  const page = mount(
    host,
    (environment) => new TournamentController(environment, pageData("tournament")),
    (page) => <TournamentPage page={page} />,
  );
  onFragmentChange(host, page.changed);
}
