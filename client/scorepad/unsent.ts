// Entries that the server does not have yet: how they change the sheet, and what to call them.

import type { PadCommand, PadRound, PadView } from "../shared/api/types";
import { formatGain, t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { firstUnscored } from "./rounds";

const REARRANGEMENTS = ["undo", "redo", "seat", "sit_out", "dealer", "ladder", "seating"] as const;

export type Rearrangement = Extract<PadCommand, { type: (typeof REARRANGEMENTS)[number] }>;

/** After one of these, only the server can say who deals and who bids. */
export function isRearrangement(command: PadCommand): command is Rearrangement {
  return REARRANGEMENTS.some((type) => type === command.type);
}

/** Whatever the rules would work out from these entries is blanked, since it waits for the server. */
export function withUnsent(known: PadView, unsent: PadCommand[]): PadView {
  const view = structuredClone(known);
  for (const command of unsent) writeIn(view, command);
  const round = view.rounds.findIndex(({ scored }) => !scored) + 1 || null;
  return { ...view, round, undone_tricks: round === known.round ? view.undone_tricks : [] };
}

function writeIn(view: PadView, command: PadCommand) {
  if (command.type === "rename") view.names[command.player] = command.name;
  if (command.type === "swap_names" && view.names[command.other] !== command.was) {
    const { player, other } = command;
    [view.names[player], view.names[other]] = [view.names[other], view.names[player]];
  }
  if (command.type === "adjust") {
    const { player, points, reason = "" } = command;
    view.adjustments.push({ player, points, reason, after_round: firstUnscored(view) - 1 });
  }
  const round = "round" in command && view.rounds[command.round - 1];
  if (!round) return;
  if (command.type === "trump") round.trump = command.trump;
  if (command.type === "bid") {
    round.bids[command.player] = command.bid;
    Object.assign(round, { leader: null, balance: null });
  }
  if (command.type !== "score") return;
  const { bids, took } = command;
  Object.assign(round, {
    bids,
    took,
    cards: command.cards ?? round.cards,
    points: [],
    sips: null,
    scored: true,
  });
  round.order = [...new Set([...round.order, ...view.seating])].filter(
    (player) => (bids[player] ?? null) !== null,
  );
  for (const later of view.rounds.slice(command.round - 1)) {
    later.totals = [];
    if (later.streaks) later.points = [];
  }
}

/** What a round would hold if this score overruled another pen's. Numbers that it does not change stay. */
export function laidOver(
  theirs: PadRound,
  { bids, took, cards, was }: Extract<PadCommand, { type: "score" }>,
) {
  const over = (field: "bids" | "took", mine: PadRound["bids"]) =>
    mine.map((count, player) => (count === was?.[field][player] ? (theirs[field][player] ?? count) : count));
  const tricks = over("took", took);
  return { bids: over("bids", bids), took: sum(tricks) === (cards ?? theirs.cards) ? tricks : took };
}

export function sentenceFor(command: PadCommand, { names, latest, notes }: PadView) {
  const name = "player" in command ? (names[command.player] ?? "") : "";
  switch (command.type) {
    case "bid":
      return t("{name} bids {bid} in round {round}.", { name, bid: command.bid, round: command.round });
    case "score":
      return command.was?.took.some((count) => count !== null)
        ? t("A correction to round {round}.", { round: command.round })
        : t("The tricks of round {round}.", { round: command.round });
    case "trump":
      return t("The trump of round {round}.", { round: command.round });
    case "dealer":
      return t("{name} deals.", { name });
    case "adjust":
      return `${name} ${formatGain(command.points)}.`;
    case "ladder":
      return command.sizes.length === 0
        ? t("The game ends after round {round}.", { round: command.round - 1 })
        : t("From round {round}, the hands are {sizes}.", {
            round: command.round,
            sizes: command.sizes.join(", "),
          });
    case "seat":
      return t("A seat for {name}.", { name: command.name });
    case "sit_out":
      return command.out === false
        ? t("{name} is back in round {round}.", { name, round: command.round })
        : t("{name} sits out.", { name });
    case "seating":
      return t("A new seating.");
    case "rename":
      return t("{was} is now called {name}.", { was: command.was ?? name, name: command.name });
    case "swap_names":
      return t("{name} and {other} swap columns.", { name, other: names[command.other] });
    case "undo":
    case "redo": {
      const what = [latest, ...notes].find((note) => note?.id === command.entry)?.text;
      const action = command.type === "undo" ? t("Undo") : t("Redo");
      return what ? t("{action}: {what}", { action, what }) : `${action}.`;
    }
    case "delete":
      return t("Delete");
  }
}
