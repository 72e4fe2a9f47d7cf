import { useState } from "preact/hooks";
import { t } from "../../shared/i18n";
import { Panel } from "../../shared/ui/dialog";
import { Select } from "../../shared/ui/forms";
import { LoopbackNote, ShareLink } from "../../shared/ui/share";
import { type TableProps, TELEVISION } from "../controller";

export function Invitation({ table, view: { code } }: TableProps) {
  const { value: links, problem } = table.publicLinks();
  return (
    <div class="invitation">
      {table.seats.hosting && <LoopbackNote page={table} links={links} />}
      <p class="code">
        <small>{t("Table code")}</small>
        <b data-code={code} translate={false}>
          {code}
        </b>
      </p>
      <ShareLink link={links?.invitation} label={t("The invitation link")} problem={problem} />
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

export function TelevisionPanel({ table }: TableProps) {
  const { value: links, problem } = table.publicLinks();
  const link = links && { url: `${links.invitation.url}#${TELEVISION}`, qr: null };
  return (
    <Panel page={table} title={t("Show on a television")}>
      <p>
        {t(
          "Open this link on a big screen. It shows the table, the scores and the QR code, and never a hand.",
        )}
      </p>
      <div class="invitation">
        <ShareLink link={link} label={t("The link for a television")} problem={problem} />
        <LoopbackNote page={table} links={links} />
      </div>
      <a class="button" href={`#${TELEVISION}`} target="_blank" rel="noopener">
        {t("Open it in a new tab")}
      </a>
    </Panel>
  );
}

export function SeatLinkPanel({ table, view }: TableProps) {
  const { held, shared } = table.seats;
  const [seat, choose] = useState(view.seat ?? held[0]);
  const token = table.seats.tokenOf(seat);
  if (!token) {
    return (
      <Panel page={table} title={t("Move to another device")}>
        <p role="status">{t("The seat has left this device.")}</p>
      </Panel>
    );
  }
  const { value: links, problem } = table.seatLinks(token);
  // On a shared device, the last reply may be for another seat.
  const link = token && links?.seat?.url.endsWith(token) ? links.seat : null;
  return (
    <Panel page={table} title={t("Move to another device")}>
      {shared && (
        <Select
          label={t("Seat")}
          options={Object.fromEntries(held.map((each) => [each, view.seats[each].name]))}
          value={String(seat)}
          onChange={(chosen) => choose(Number(chosen))}
        />
      )}
      <div class="invitation">
        <p class="warning">
          {t(
            "Open this on your other device. Keep it private: whoever has it holds your seat and sees your cards.",
          )}
          {shared && ` ${t("The seat then leaves this device.")}`}
        </p>
        <ShareLink link={link} label={t("Your private link")} problem={problem} />
        <LoopbackNote page={table} links={links} />
      </div>
    </Panel>
  );
}
