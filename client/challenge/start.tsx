import { type Host, mount, onFragmentChange, pageData } from "../shared/mount";
import { ChallengeController } from "./controller";
import { ChallengePage } from "./page";

export function start(host: Host) {
  const page = mount(
    host,
    (environment) => new ChallengeController(environment, pageData("challenge")),
    (page) => <ChallengePage page={page} />,
  );
  onFragmentChange(host, page.changed);
}
