import type { PageController } from "../shared/controller";
import type { DeviceSeats } from "./seats";
import type { Stage } from "./stage";

/** What the parts of a table's controller share. A part that needs another part names that one too. */
export interface TableContext extends PageController {
  readonly code: string;
  readonly seats: DeviceSeats;
  readonly stage: Stage;
}
