import { type Host, mount, onFragmentChange, pageData } from "../shared/mount";
import { TableController, TELEVISION } from "./controller";
import { TablePage } from "./page";

export function start(host: Host) {
  const table = mount(
    host,
    (environment) => new TableController(environment, pageData("table"), JSON.parse(pageData("languages"))),
    (table) => <TablePage table={table} />,
  );
  onFragmentChange(host, () => {
    // A television connects no seat, so changing to or from one starts afresh.
    if (table.television || table.address.fragment() === TELEVISION) host.reload();
    else table.seats.connect();
  });
}
