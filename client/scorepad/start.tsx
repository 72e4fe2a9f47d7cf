import { type Host, mount, onFragmentChange, pageData } from "../shared/mount";
import { ScorepadController } from "./controller";
import { ScorepadPage } from "./page";

export function start(host: Host) {
  mount(
    host,
    (environment) => new ScorepadController(environment, pageData("pad")),
    (pad) => <ScorepadPage pad={pad} />,
  );
  // Opening a private link while the page is already open changes only the fragment.
  onFragmentChange(host, host.reload);
}
