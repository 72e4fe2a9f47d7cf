// Chooses what the status line says during a game. The first thing that applies wins.

import { listOf, t } from "../shared/i18n";
import type { GameProps } from "./controller";
import { hasMove } from "./seats";

export interface Status {
  text: string;
  tone?: "problem" | "news" | "yours" | "advice" | "uncover";
  button?: { label: string; press: () => void };
}

export function statusOf(props: GameProps): Status {
  const { table, view, turn } = props;
  const { seats, stage, flash } = table;
  if (seats.lost) return { text: t("Reconnecting…"), tone: "problem" };
  const next = !table.ahead.playing && seats.awaited;
  if (typeof next === "number" && view.seats[next]) {
    // This button is away from the cards, so that a double tap can neither show a hand nor play from one.
    const label = t("I am {name}", { name: view.seats[next].name });
    return { text: "", tone: "uncover", button: { label, press: () => seats.uncover(next) } };
  }
  if (flash) return { text: flash.text, tone: flash.isProblem ? "problem" : "news" };
  if (stage.showsLastTrick && view.game.last_trick) {
    return {
      text: t("Last trick: {name} took it.", { name: view.seats[view.game.last_trick.winner ?? 0].name }),
      tone: "news",
      button: { label: hasMove(view) ? t("Your move") : t("Back"), press: () => stage.showLastTrick(false) },
    };
  }
  if (turn.namingSuit) return { text: t("Name the suit that the others must follow."), tone: "yours" };
  if (turn.sent !== null && hasMove(view)) return { text: "" };
  if (table.ahead.playing && !seats.covered) return { text: (stage.trick && view.sentences.trick) || "" };
  if (turn.raised) return { text: t("Once more to play it."), tone: "yours" };
  if (table.ahead.chosen) {
    const { confirmed } = table.ahead.chosen;
    return {
      text: confirmed ? t("It will be played on your turn.") : t("Once more to play it on your turn."),
    };
  }
  if (turn.hint && hasMove(view)) return { text: turn.hint.why, tone: "advice" };
  if (turn.awaitingHint) return { text: t("The coach is thinking…"), tone: "news" };
  return openQuestion(props) ?? progress(props);
}

function openQuestion({ table, view }: GameProps): Status | undefined {
  const { seats } = table;
  const away = seats.held.find((seat) => view.seats[seat]?.away);
  // On a shared device, somebody else’s move comes first. The menu has the way back too.
  if (away !== undefined && !(seats.shared && hasMove(view))) {
    const named = t("A bot is playing for {name}.", { name: view.seats[away].name });
    const text = seats.shared ? named : (view.sentences.away ?? named);
    if (view.seats[away].away === "until_next_deal" || view.seats[away].away === "playing_out")
      return { text };
    return {
      text,
      button: { label: t("I’m back"), press: () => table.send({ type: "come_back" }, away) },
    };
  }
  // Presence arrives apart from the view, and may still be about the turn before.
  const absent = seats.presence?.not_connected.find(
    ({ seat }) => view.game.to_move.includes(seat) && seats.canReplace(seat),
  );
  if (absent && !hasMove(view)) {
    const press = () => table.send({ type: "stand_in", seat: absent.seat });
    return { text: absent.text, button: { label: t("Let a bot play"), press } };
  }
}

function progress({ table: { stage, seats }, view }: GameProps): Status {
  const { sentences } = view;
  const trick = stage.trick && sentences.trick;
  // The result has left the felt by the time of the next bid, so it is repeated here.
  const result = view.phase === "bidding" && sentences.result;
  if (hasMove(view))
    return {
      text: view.advice ?? [result || trick, sentences.turn].filter(Boolean).join(" "),
      tone: "yours",
    };
  const gone = view.game.to_move
    .filter(
      (seat) => view.waits && !view.seats[seat].bot && !view.seats[seat].away && !seats.isConnected(seat),
    )
    .map((seat) => view.seats[seat].name);
  const turn = gone.length ? t("Waiting for {names} to come back.", { names: listOf(gone) }) : sentences.turn;
  return { text: trick || (stage.showsResult && sentences.result) || turn || "" };
}
