// The menu, and the panels that change nothing on the scorepad.

import { TournamentRow } from "../../shared/history/own_tournament";
import { t } from "../../shared/i18n";
import { RulesInWords } from "../../shared/rules/presets";
import { ButtonRow, Help, LinkRow, Problem } from "../../shared/ui/basics";
import { Panel } from "../../shared/ui/dialog";
import { Downloads, PrintLink } from "../../shared/ui/downloads";
import { LargePrintToggle } from "../../shared/ui/large_print";
import { LoopbackNote, ShareLink } from "../../shared/ui/share";
import { HAS_SERVER } from "../../shared/venue";
import type { PadProps, ScorepadPanel } from "../controller";
import { firstUndealt } from "../rounds";

export function MenuPanel({ pad, view }: PadProps) {
  const row = (label: string, panel: ScorepadPanel) => (
    <ButtonRow onClick={() => pad.openPanel(panel)}>{label}</ButtonRow>
  );
  return (
    <Panel page={pad} title={t("Scorepad {code}", { code: view.join_code })}>
      <div class="rows">
        <TournamentRow page={pad} code={view.code} />
        {view.pen && (
          <>
            {row(t("Add a penalty or bonus"), "adjust")}
            {row(t("Players, dealer and sitting out"), "players")}
            {row(t("Change the seating"), "seating")}
            {view.round !== null && row(t("Seat a latecomer"), "latecomer")}
            {row(t("Change the rounds to come"), "ladder")}
            {view.round !== null && view.round > 1 && row(t("End the game early"), "end")}
            {HAS_SERVER && row(t("Share the pen"), "sharePen")}
          </>
        )}
        {row(t("Rules at this table"), "rules")}
        {row(t("Print or export"), "export")}
        <LargePrintToggle page={pad} />
        <LinkRow href="/" note={t("The scorepad is kept. Come back from the home page.")}>
          {t("Leave")}
        </LinkRow>
      </div>
    </Panel>
  );
}

export function FollowPanel({ pad, view }: PadProps) {
  const { value: links, problem } = pad.links();
  return (
    <Panel page={pad} title={t("Follow on another phone")}>
      <Help>{t("Everyone can watch the score as it is written. They cannot change it.")}</Help>
      <div class="invitation">
        <p class="code">
          <small>{t("Scorepad code")}</small>
          <b translate={false}>{view.join_code}</b>
        </p>
        <ShareLink link={links?.invitation} label={t("The link to follow")} problem={problem} />
        {view.pen && <LoopbackNote page={pad} links={links} />}
      </div>
    </Panel>
  );
}

export function SharePenPanel({ pad }: PadProps) {
  const { value: links, problem } = pad.links();
  return (
    <Panel page={pad} title={t("Share the pen")}>
      <div class="invitation">
        <p class="warning">
          {t("Keep this link private: whoever opens it can write on the scorepad, as you can.")}
        </p>
        <ShareLink link={links?.seat} label={t("Your private link")} problem={problem} />
      </div>
    </Panel>
  );
}

export function RulesPanel({ pad, view }: PadProps) {
  const { value: description, problem } = pad.rules();
  const players = (view.rounds[firstUndealt(view) - 1] ?? view.rounds.at(-1))?.order.length ?? 0;
  return (
    <Panel page={pad} title={t("Rules at this table")}>
      {description ? (
        <RulesInWords description={description} players={players} />
      ) : (
        <Problem text={problem} />
      )}
    </Panel>
  );
}

export function ExportPanel({ pad, view }: PadProps) {
  return (
    <Panel page={pad} title={t("Print or export")}>
      <Exports pad={pad} view={view} />
    </Panel>
  );
}

export function Exports({ pad, view }: PadProps) {
  return (
    <Downloads page={pad} path={`pads/${view.code}`}>
      <PrintLink page={pad} path={`/api/pads/${view.code}/card.pdf`}>
        {t("Print the folding rules card")}
      </PrintLink>
    </Downloads>
  );
}
