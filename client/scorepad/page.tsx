import type { PadNote } from "../shared/api/types";
import { t, tn } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { Button, IconButton, Problem, Section } from "../shared/ui/basics";
import { Chart } from "../shared/ui/chart";
import { Dialog } from "../shared/ui/dialog";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import { Standings } from "../shared/ui/standings";
import { BidTotal, Ladder, Trump } from "../shared/ui/top_bar";
import type { PadProps, RoundProps, ScorepadController, ScorepadPanel } from "./controller";
import { AdjustPanel, EndPanel, LadderPanel } from "./panels/changes";
import { CorrectionPanel } from "./panels/correction";
import { ExportPanel, Exports, FollowPanel, MenuPanel, RulesPanel, SharePenPanel } from "./panels/menu";
import { LatecomerPanel, PlayerPanel, PlayersPanel } from "./panels/players";
import { Round } from "./round";
import { trumpAdvice } from "./rounds";
import { useBidderInSight } from "./scrolling";
import { Sheet } from "./sheet";

const PANELS = {
  menu: MenuPanel,
  follow: FollowPanel,
  sharePen: SharePenPanel,
  rules: RulesPanel,
  export: ExportPanel,
  adjust: AdjustPanel,
  players: PlayersPanel,
  latecomer: LatecomerPanel,
  ladder: LadderPanel,
  end: EndPanel,
};

export function ScorepadPage({ pad }: { pad: ScorepadController }) {
  const { view, ended, lost, token } = pad.client;
  useBidderInSight(token ? view?.round : null);
  return (
    <>
      {view && <Screen pad={pad} view={view} />}
      {!view && (ended ? <Unavailable page={pad} reason={ended.message} /> : <Loading lost={lost} />)}
      <Dialog page={pad}>{view && pad.panel && <OpenPanel pad={pad} view={view} panel={pad.panel} />}</Dialog>
    </>
  );
}

function OpenPanel({ panel, ...props }: PadProps & { panel: ScorepadPanel }) {
  if (typeof panel === "string") {
    const Named = PANELS[panel];
    return <Named {...props} />;
  }
  return "player" in panel ? (
    <PlayerPanel {...props} player={panel.player} />
  ) : (
    <CorrectionPanel {...props} at={panel.correctRound} />
  );
}

function Screen({ pad, view }: PadProps) {
  const { client } = pad;
  const at = view.round;
  const hasScores = view.rounds.some((round) => round.scored) || view.adjustments.length > 0;
  const tools = (
    <span class="tools">
      <IconButton icon="qr" label={t("Follow on another phone")} onClick={() => pad.openPanel("follow")} />
      <IconButton icon="menu" label={t("Menu")} onClick={() => pad.openPanel("menu")} />
    </span>
  );
  return (
    <Frame
      page={pad}
      name={at ? "pad" : "pad results"}
      tools={tools}
      topBar={at && <TopBar pad={pad} view={view} at={at} />}
    >
      {client.refusals.length > 0 && (
        <div class="entry">
          <Problem text={[...new Set(client.refusals)].join(" ")} />
          <IconButton icon="close" label={t("Close")} onClick={() => client.dismissRefusals()} />
        </div>
      )}
      {at ? (
        <Round pad={pad} view={view} at={at} />
      ) : (
        <h1>{(client.outbox.length === 0 && view.winners) || t("Finished")}</h1>
      )}
      {client.lost && <OfflineNote pad={pad} view={view} />}
      {!client.lost && view.latest && (
        <div class="latest" role="status">
          <Entry key={view.latest.id} pad={pad} view={view} note={view.latest} />
        </div>
      )}
      {hasScores && <Places pad={pad} view={view} />}
      {view.notes.length > 0 && (
        <Section title={t("What was changed")}>
          <div class="rows changes" tabIndex={0} role="log" aria-label={t("What was changed")}>
            {[...view.notes].reverse().map((note) => (
              <Entry key={note.id} pad={pad} view={view} note={note} />
            ))}
          </div>
        </Section>
      )}
      {hasScores && <TotalsChart pad={pad} view={view} />}
      {hasScores && <Sheet pad={pad} view={view} />}
      {!at && <AfterTheGame pad={pad} view={view} />}
    </Frame>
  );
}

function TopBar({ pad, view, at }: RoundProps) {
  const round = view.rounds[at - 1];
  const { trump } = round;
  return (
    <div class="top-bar dark">
      <Ladder ladder={view.rounds.map(({ cards }) => cards)} round={at} />
      <BidTotal
        total={sum(round.bids)}
        cards={round.cards}
        balance={pad.client.lost ? null : round.balance}
      />
      {trump ? (
        <Trump key={at} trump={trump === "none" ? null : trump} turned={null} label={trumpAdvice(round)} />
      ) : (
        <div class="trump" />
      )}
    </div>
  );
}

function OfflineNote({ pad, view }: PadProps) {
  const unsent = pad.client.outbox.length;
  const kept = tn(
    "{n} entry is kept on this phone, and will be sent.",
    "{n} entries are kept on this phone, and will be sent.",
    unsent,
  );
  const advice = view.pen ? t("Go on writing: it is sent when the connection returns.") : t("Reconnecting…");
  return (
    <p class="note offline" role="status">
      {`${t("No connection.")} ${unsent ? kept : advice}`}
    </p>
  );
}

function Entry({ pad, view, note: { id, text, undone, undoable } }: PadProps & { note: PadNote }) {
  return (
    <div class="entry">
      {undone ? (
        <p>
          <s>{text}</s> {t("Undone.")}
        </p>
      ) : (
        <p>{text}</p>
      )}
      {view.pen && undoable && (
        <Button look="small" onClick={() => pad.undo(id)}>
          {t("Undo")}
        </Button>
      )}
    </div>
  );
}

function Places({ view: { seating, names, places, totals, rounds } }: PadProps) {
  const players = seating.map((player) => {
    const played = rounds.filter((round) => round.scored && round.order.includes(player));
    const made = played.filter(({ bids, took }) => bids[player] === took[player]).length;
    return { name: names[player], place: places[player], total: totals[player], made, rounds: played.length };
  });
  return <Standings players={players} />;
}

function TotalsChart({ view: { names, rounds, totals } }: PadProps) {
  const earlier = rounds.filter((round) => round.scored).slice(0, -1);
  if (earlier.length === 0) return null;
  // The last point is the current totals, which include any bonus or penalty since the last round.
  return (
    <Section title={t("Totals, round by round")}>
      <Chart names={names} history={[...earlier.map((round) => round.totals), totals]} />
    </Section>
  );
}

function AfterTheGame({ pad, view }: PadProps) {
  return (
    <>
      {view.pen && (
        <Button look="primary" onClick={() => pad.playAgain(view)}>
          {t("Play again")}
        </Button>
      )}
      <a class="button" href={`/games#${view.code}`}>
        {t("Add to a group")}
      </a>
      <Section title={t("Print or export")}>
        <Exports pad={pad} view={view} />
      </Section>
    </>
  );
}
