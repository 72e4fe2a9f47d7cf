import { listOf, t } from "../shared/i18n";
import { Button, ButtonRow, Help, LinkRow } from "../shared/ui/basics";
import { Panel } from "../shared/ui/dialog";
import { FileLink, PaperChoice, PrintLink } from "../shared/ui/downloads";
import { LoopbackNote, ShareLink } from "../shared/ui/share";
import type { TablePlace, TournamentPanel, TournamentProps } from "./controller";
import { ArrivePanel, DeletePanel, EndStagePanel, LeavePanel, RedrawPanel, SwapPanel } from "./organising";
import { hasBegun, stageTitle, tableTitle } from "./words";

const PANELS = {
  menu: MenuPanel,
  share: SharePanel,
  arrive: ArrivePanel,
  leave: LeavePanel,
  swap: SwapPanel,
  redraw: RedrawPanel,
  endStage: EndStagePanel,
  delete: DeletePanel,
};

export function OpenPanel({ panel, ...props }: TournamentProps & { panel: TournamentPanel }) {
  if (typeof panel !== "string") return <TablePanel {...props} place={panel} />;
  const Named = PANELS[panel];
  return <Named {...props} />;
}

export function OrganisersRows({ page, night }: TournamentProps) {
  const row = (label: string, panel: TournamentPanel) => (
    <ButtonRow onClick={() => page.openPanel(panel)}>{label}</ButtonRow>
  );
  const { resumable } = night;
  const resume = resumable && (
    <ButtonRow onClick={() => page.send({ type: "resume_stage", stage: resumable })}>
      {t("Go back to: {stage}", { stage: stageTitle(night, resumable) })}
    </ButtonRow>
  );
  if (!night.stage) return resume ? <div class="panel rows">{resume}</div> : null;
  return (
    <div class="panel rows">
      {resume}
      {row(t("Somebody has arrived"), "arrive")}
      {row(t("Somebody is leaving"), "leave")}
      {row(t("Swap two people"), "swap")}
      {!hasBegun(night) && row(t("Draw the tables again"), "redraw")}
      {row(t("End this stage now"), "endStage")}
    </div>
  );
}

function MenuPanel({ page, night }: TournamentProps) {
  const path = `tournaments/${night.code}`;
  return (
    <Panel page={page} title={t("Tournament")}>
      <div class="rows">
        <LinkRow
          href={`/n/${night.code}#tv`}
          target="_blank"
          note={t("The seating, then the standings, then the winner")}
        >
          {t("Show on a television")}
        </LinkRow>
        <PaperChoice page={page} />
        <PrintLink page={page} path={`/api/${path}/seating.pdf`}>
          {t("Print the seating")}
        </PrintLink>
        <PrintLink page={page} path={`/api/${path}/results.pdf`}>
          {t("Print the standings")}
        </PrintLink>
        {page.hasGroup && (
          <LinkRow href={`/g/${night.group}`} note={t("Your group")}>
            <bdi>{night.name}</bdi>
          </LinkRow>
        )}
        {night.is_organiser && (
          <ButtonRow onClick={() => page.openPanel("delete")}>{t("Delete the tournament")}</ButtonRow>
        )}
      </div>
      <FileLink page={page} path={`${path}/tournament.xlsx`}>
        {t("Export both as XLSX")}
      </FileLink>
    </Panel>
  );
}

function SharePanel({ page }: TournamentProps) {
  const { value: links, problem } = page.links();
  return (
    <Panel page={page} title={t("Share the tournament")}>
      <div class="invitation">
        <p>
          {t(
            "Everybody opens this one link and taps their name. It lets them play, and keep their table’s score.",
          )}
        </p>
        <ShareLink link={links?.invitation} label={t("The link to this tournament")} problem={problem} />
        <LoopbackNote page={page} links={links} />
      </div>
    </Panel>
  );
}

function TablePanel({ page, night, place }: TournamentProps & { place: TablePlace }) {
  const table = night.stages[place.stage - 1]?.[place.table - 1];
  if (!table) return <Panel page={page} title={stageTitle(night, place.stage)} />;
  const { kind, code, state, names } = table;
  const current = night.stage ?? Number.POSITIVE_INFINITY;
  const mayWrite = night.is_organiser && kind === "scorepad" && place.stage <= current;
  const mayChange = night.is_organiser && state === "waiting" && place.stage >= current;
  return (
    <Panel page={page} title={`${stageTitle(night, place.stage)} · ${tableTitle(table, place.table)}`}>
      <Help>{listOf(names)}</Help>
      {mayWrite && (
        <Button look="primary" onClick={() => page.play(place, null)}>
          {state === "finished" ? t("Correct the scorepad") : t("Open the scorepad")}
        </Button>
      )}
      {code && !mayWrite && (
        <Button look="primary" onClick={() => page.watch({ kind, code })}>
          {t("See the game")}
        </Button>
      )}
      {mayChange && (
        <Button onClick={() => page.send({ type: "online", ...place, online: kind !== "table" })}>
          {kind === "table" ? t("Play with real cards instead") : t("Play online instead")}
        </Button>
      )}
    </Panel>
  );
}
