import type { GameSummary } from "../api/types";
import { formatDate, formatGain, formatPoints, t } from "../i18n";
import { ButtonRow, LinkRow } from "../ui/basics";
import { HAS_SERVER } from "../venue";
import { REPLAY } from "./record";
import { winnersSentence } from "./winners";

const KINDS = {
  online: HAS_SERVER ? t("Online") : t("On this device"),
  guided: t("The guided game"),
  practice: t("A move tried again"),
  puzzle: t("A puzzle, played on"),
  challenge: t("A challenge"),
  daily: t("The day’s challenge"),
  scorepad: t("Scorepad"),
};

/** Who won, or how far an unfinished game has got. */
export function outcomeOf({ players, rounds, rounds_played: played, damaged, code, kind }: GameSummary) {
  if (damaged) return t("{code} is damaged, and cannot be opened", { code });
  if (played < rounds) return t("Round {round} of {rounds}", { round: played + 1, rounds });
  const own = players.find(({ bot }) => !bot);
  if (own?.bids && isPractice(kind)) {
    const values = { points: formatGain(own.total), made: own.bids_made, rounds: own.bids };
    if (own.bids > 1) return t("You made {made} of {rounds} bids: {points}", values);
    return own.bids_made
      ? t("You made your bid: {points}", values)
      : t("You missed your bid: {points}", values);
  }
  const winners = players
    .filter(({ place }) => place === 1)
    .map(({ name, stood_in_for }) => (stood_in_for ? t("{name}’s bot", { name }) : name));
  return winnersSentence(winners);
}

function isPractice(kind: GameSummary["kind"]) {
  return kind !== "online" && kind !== "scorepad";
}

export function GameRows({
  games,
  notes = {},
  onChoose,
}: {
  games: GameSummary[];
  notes?: Record<string, string>;
  onChoose: (game: GameSummary) => void;
}) {
  return (
    <div class="rows">
      {games.map((game) => (
        <ButtonRow key={`${game.code} ${game.number}`} onClick={() => onChoose(game)}>
          <span>
            <small class="when">
              {game.damaged ? KINDS[game.kind] : `${formatDate(game.date)} · ${KINDS[game.kind]}`}
              {noteOn(game) && ` · ${noteOn(game)}`}
            </small>
            {outcomeOf(game)}
            {!isPractice(game.kind) && <Totals game={game} />}
            {notes[game.id] && (
              <small>
                <q dir="auto">{notes[game.id]}</q>
              </small>
            )}
          </span>
        </ButtonRow>
      ))}
    </div>
  );
}

function noteOn({
  taken_back: takenBack,
  counts,
  rounds,
  rounds_played: played,
  damaged,
  kind,
}: GameSummary) {
  if (takenBack > 0) return t("Moves taken back");
  if (damaged || counts) return "";
  return played < rounds ? t("Unfinished") : isPractice(kind) ? "" : t("Does not count");
}

function Totals({ game }: { game: GameSummary }) {
  const ranked = [...game.players].sort((a, b) => a.place - b.place);
  return (
    <small>
      {ranked.map(({ name, total }, n) => (
        <>
          {n > 0 && " · "}
          <bdi>{name}</bdi>
          {`\u00a0${formatPoints(total)}`}
        </>
      ))}
    </small>
  );
}

export function GameLinks({ game: { code, number, kind, damaged, challenge } }: { game: GameSummary }) {
  if (damaged) return null;
  if (kind === "scorepad") return <LinkRow href={`/p/${code}`}>{t("Open the scorepad")}</LinkRow>;
  return (
    <>
      {challenge && <LinkRow href={`/c/${challenge}`}>{t("Go to the challenge")}</LinkRow>}
      <LinkRow href={`/t/${code}/games/${number}`}>{REPLAY}</LinkRow>
      <LinkRow href={`/t/${code}`}>{t("Go to the table")}</LinkRow>
    </>
  );
}
