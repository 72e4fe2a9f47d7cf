import { GroupLink } from "../shared/history/group_link";
import { BackToTournament, SeatingChanged, tournamentOf } from "../shared/history/own_tournament";
import { t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { Button, IconButton, Section } from "../shared/ui/basics";
import { Chart } from "../shared/ui/chart";
import { Dialog } from "../shared/ui/dialog";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import { useWakeLock } from "../shared/ui/hooks";
import { LargePrintOffer } from "../shared/ui/large_print";
import { Standings } from "../shared/ui/standings";
import { BidTotal, Ladder, Trump } from "../shared/ui/top_bar";
import { HAS_SERVER } from "../shared/venue";
import type { PadProps, RoundProps, ScorepadController, ScorepadPanel } from "./controller";
import { Changes, Latest, Problems } from "./notes";
import { AdjustPanel, EndPanel, LadderPanel } from "./panels/changes";
import { CorrectionPanel } from "./panels/correction";
import { ExportPanel, Exports, FollowPanel, MenuPanel, RulesPanel, SharePenPanel } from "./panels/menu";
import { LatecomerPanel, PlayerPanel, PlayersPanel } from "./panels/players";
import { SeatingPanel } from "./panels/seating";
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
  seating: SeatingPanel,
  ladder: LadderPanel,
  end: EndPanel,
};

export function ScorepadPage({ pad }: { pad: ScorepadController }) {
  const { view, ended, lost, token } = pad.client;
  useBidderInSight(token ? view?.round : null);
  useWakeLock(Boolean(view?.round));
  return (
    <>
      {view && <Screen pad={pad} view={view} />}
      {!view &&
        (ended ? (
          <Unavailable page={pad} reason={ended.message}>
            <SeatingChanged page={pad} code={pad.client.code} />
          </Unavailable>
        ) : (
          <Loading lost={lost} />
        ))}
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
  const hasTotals = hasScores && !client.totalsWait;
  const tools = (
    <span class="tools">
      {HAS_SERVER && (
        <IconButton icon="qr" label={t("Follow on another phone")} onClick={() => pad.openPanel("follow")} />
      )}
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
      <Problems pad={pad} view={view} />
      {at && <LargePrintOffer page={pad} round={at} />}
      {at ? (
        <Round pad={pad} view={view} at={at} />
      ) : (
        <h1>{(client.unsent.length === 0 && view.winners) || t("Finished")}</h1>
      )}
      <Latest pad={pad} view={view} />
      {(!at || view.next) && <NextGame pad={pad} view={view} />}
      {client.totalsWait && (
        <p class="note waiting-totals">
          {t("The points, totals and places are waiting for the connection.")}
        </p>
      )}
      {hasTotals && <Places pad={pad} view={view} />}
      <Changes pad={pad} view={view} />
      {hasTotals && <TotalsChart pad={pad} view={view} />}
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
      {pad.client.lost && <b class="no-connection">{t("No connection.")}</b>}
      <Ladder ladder={view.rounds.map(({ cards }) => cards)} round={at} />
      <BidTotal total={sum(round.bids)} cards={round.cards} balance={round.balance} />
      {trump ? (
        <Trump key={at} trump={trump === "none" ? null : trump} turned={null} label={trumpAdvice(round)} />
      ) : (
        <div class="trump" />
      )}
    </div>
  );
}

function Places({ view: { contenders, names, places, totals, rounds } }: PadProps) {
  const players = contenders.map((player) => {
    const played = rounds.filter((round) => round.scored && round.order.includes(player));
    const made = played.filter(({ bids, took }) => bids[player] === took[player]).length;
    return { name: names[player], place: places[player], total: totals[player], made, rounds: played.length };
  });
  return <Standings players={players} />;
}

function TotalsChart({ view: { names, contenders, rounds, totals } }: PadProps) {
  const earlier = rounds.filter((round) => round.scored && round.totals.length > 0).slice(0, -1);
  if (earlier.length === 0) return null;
  const charted = <T,>(byPlayer: T[]) => byPlayer.filter((_, player) => contenders.includes(player));
  // The last point is the current totals, which include any bonus or penalty since the last round.
  return (
    <Section title={t("Totals, round by round")}>
      <Chart
        names={charted(names)}
        history={[...earlier.map((round) => round.totals), totals].map(charted)}
      />
    </Section>
  );
}

function NextGame({ pad, view: { code, pen, next, next_changes: changes } }: PadProps) {
  if (tournamentOf(pad, code)) return <BackToTournament page={pad} code={code} />;
  if (!pen && !next) return null;
  return (
    <>
      <Button look="primary" onClick={() => (next && !pen ? pad.goToNextGame(next) : pad.playAgain())}>
        {next ? t("Go to the next game") : t("Play again")}
      </Button>
      {!next && changes.length > 0 && <p class="note">{changes.join(" ")}</p>}
    </>
  );
}

function AfterTheGame({ pad, view }: PadProps) {
  return (
    <>
      {HAS_SERVER && (
        <div class="panel rows">
          <GroupLink page={pad} code={view.code} />
        </div>
      )}
      <Section title={t("Print or export")}>
        <Exports pad={pad} view={view} />
      </Section>
    </>
  );
}
