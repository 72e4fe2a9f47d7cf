import { t } from "../shared/i18n";
import type { Children } from "../shared/ui/basics";
import { Frame } from "../shared/ui/frame";
import { ChatButton } from "./chat/talk";
import type { TableController } from "./controller";
import { MenuButton } from "./panels/menu";
import { RequestBanner } from "./requests";

/** The frame of every screen of a table but the game itself. */
export function TableFrame(props: { table: TableController; name: string; heading: string } & Children) {
  const { table, name, heading, children } = props;
  const { view, lost } = table.seats;
  return (
    <Frame
      page={table}
      name={table.television ? `${name} television` : name}
      tools={
        view && (
          <span class="tools">
            <ChatButton table={table} />
            <MenuButton table={table} />
          </span>
        )
      }
      warning={lost && t("Reconnecting…")}
    >
      {view && !table.panel && <RequestBanner table={table} view={view} />}
      <h1 tabIndex={-1}>{heading}</h1>
      {children}
    </Frame>
  );
}
