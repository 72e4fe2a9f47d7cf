import { type Host, mount, onFragmentChange } from "../shared/mount";
import { OurRulesController } from "./controller";
import { OurRulesPage } from "./page";

export function start(host: Host) {
  const ourRules = mount(
    host,
    (environment) => new OurRulesController(environment),
    (page) => <OurRulesPage page={page} />,
  );
  // A second link, opened in the same tab, changes only the fragment.
  onFragmentChange(host, () => ourRules.followAddress());
}
