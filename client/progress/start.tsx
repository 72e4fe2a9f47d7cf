import { PageController } from "../shared/controller";
import { OwnProgress } from "../shared/history/own_progress";
import { type Host, mount } from "../shared/mount";
import { ProgressPage } from "./page";

class ProgressController extends PageController {
  readonly progress: OwnProgress = new OwnProgress(this);

  override catchUp() {
    super.catchUp();
    this.progress.refresh();
  }
}

export function start(host: Host) {
  mount(
    host,
    (environment) => new ProgressController(environment),
    (page) => <ProgressPage page={page} progress={page.progress} />,
  );
}
