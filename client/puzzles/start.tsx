import { type Host, mount, onFragmentChange } from "../shared/mount";
import { PuzzlesController } from "./controller";
import { PuzzlesPage } from "./page";

export function start(host: Host) {
  const page = mount(
    host,
    (environment) => new PuzzlesController(environment),
    (page) => <PuzzlesPage page={page} />,
  );
  onFragmentChange(host, () => page.next());
}
