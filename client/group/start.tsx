import { type Host, mount, onFragmentChange, pageData } from "../shared/mount";
import { GroupController } from "./controller";
import { GroupPage } from "./page";

export function start(host: Host) {
  mount(
    host,
    (environment) => new GroupController(environment, pageData("group")),
    (page) => <GroupPage page={page} />,
  );
  // Opening a private link while the page is already open changes only the fragment.
  onFragmentChange(host, host.reload);
}
