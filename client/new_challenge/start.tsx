import { type Host, mount } from "../shared/mount";
import { NewChallengeController } from "./controller";
import { NewChallengePage } from "./page";

export function start(host: Host) {
  mount(
    host,
    (environment) => new NewChallengeController(environment),
    (setup) => <NewChallengePage setup={setup} />,
  );
}
