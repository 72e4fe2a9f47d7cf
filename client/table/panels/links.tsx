import { t } from "../../shared/i18n";
import { Panel } from "../../shared/ui/dialog";
import { LoopbackNote, ShareLink } from "../../shared/ui/share";
import type { TableProps } from "../controller";

export function Invitation({ table, view: { code } }: TableProps) {
  const { value: links, problem } = table.publicLinks();
  return (
    <div class="invitation">
      <p class="code">
        <small>{t("Table code")}</small>
        <b data-code={code} translate={false}>
          {code}
        </b>
      </p>
      <ShareLink link={links?.invitation} label={t("The invitation link")} problem={problem} />
      {links?.loopback_only && table.seats.hosting && <LoopbackNote />}
    </div>
  );
}

export function InvitePanel({ table, view }: TableProps) {
  return (
    <Panel page={table} title={t("Invite somebody")}>
      <Invitation table={table} view={view} />
    </Panel>
  );
}

export function SeatLinkPanel({ table, view }: TableProps) {
  const token = table.seats.tokenOf(view.seat);
  const { value: links, problem } = table.seatLinks(token);
  // On a shared device, the last reply may be for another seat.
  const link = token && links?.seat?.url.endsWith(token) ? links.seat : null;
  return (
    <Panel page={table} title={t("Move to another device")}>
      <div class="invitation">
        <p class="warning">
          {t(
            "Open this on your other device. Keep it private: whoever has it holds your seat and sees your cards.",
          )}
        </p>
        <ShareLink link={link} label={t("Your private link")} problem={problem} />
        {links?.loopback_only && <LoopbackNote />}
      </div>
    </Panel>
  );
}
