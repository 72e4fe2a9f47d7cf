import type { Notice, TableView, Trick } from "../shared/api/types";
import { cardName, trumpSentence } from "../shared/cards";
import { t } from "../shared/i18n";
import type { Chat } from "./chat/chat";
import type { TableContext } from "./context";
import { hasMove } from "./seats";
import { roundEnded, trickEnded, wentBack } from "./stage";

const REACTION_SHOWN_FOR = 3000;
const ANNOUNCEMENTS_KEPT = 12;

/** Tells what changed between two views: moves to screen readers, and notices to everybody. */
export class News {
  announcements: { id: number; text: string }[] = [];
  /** The reactions on show, by seat. */
  readonly reactions = new Map<number, Notice>();
  #view: TableView | null = null;
  /** The name of whoever is acting for an absent host. */
  #actingHost: string | null = null;

  constructor(private table: TableContext & { chat: Chat }) {}

  follow(view: TableView) {
    this.#followHost(this.table.seats.own ?? view);
    const before = this.#view;
    if (before && view.version <= before.version) return;
    this.#view = view;
    if (!before) return;
    // A refusal such as "It is not your move" would now be wrong.
    if (this.table.flash?.isProblem && hasMove(view) && !hasMove(before)) this.table.clearFlash();
    for (const notice of view.notices.filter((each) => each.version > before.version)) {
      const { seat } = notice;
      const isOwnHint = seat === view.seat && view.hints_taken[seat] > before.hints_taken[seat];
      // The status line already says for as long as it lasts that a bot holds one of this device's seats.
      const isOwnStandIn = this.table.seats.held.includes(seat) && view.seats[seat]?.away;
      if (notice.reaction) this.#showReaction(notice);
      else if (!isOwnHint && !isOwnStandIn && !(view.alone && view.phase === "finished"))
        this.table.showNews(notice.text);
    }
    if (view.timer !== before.timer) this.table.showNews(timerSentence(view.timer));
    if (view.taken_back > before.taken_back)
      this.table.showNews(t("Taken back. This game no longer counts."));
    for (const text of movesBetween(before, view)) if (text) this.#announce(text);
  }

  #followHost({ host, acting_host: acting, seats }: TableView) {
    const { held } = this.table.seats;
    const actingHost = acting === host ? null : seats[acting].name;
    if (actingHost === this.#actingHost) return;
    this.#actingHost = actingHost;
    const names = { host: seats[host].name, name: seats[acting].name };
    // The notice of the loan says what has happened.
    if (actingHost === null && seats[host].lent) return;
    if (actingHost === null) this.table.showNews(t("{host} is back, and is the host again.", names));
    else if (held.includes(acting) && held.length === 1)
      this.table.showNews(t("{host} is away, so you are acting as host.", names));
    else this.table.showNews(t("{host} is away, so {name} is acting as host.", names));
  }

  #showReaction(notice: Notice) {
    if (this.table.chat.isMuted(this.#view?.seats[notice.seat]?.name ?? "")) return;
    this.#announce(notice.text);
    this.reactions.set(notice.seat, notice);
    setTimeout(() => {
      if (this.reactions.get(notice.seat) === notice) this.reactions.delete(notice.seat);
      this.table.changed();
    }, REACTION_SHOWN_FOR);
  }

  #announce(text: string) {
    const id = (this.announcements.at(-1)?.id ?? 0) + 1;
    this.announcements = [...this.announcements, { id, text }].slice(-ANNOUNCEMENTS_KEPT);
  }
}

export function timerSentence(seconds: number | null) {
  if (seconds === null) return t("The turn timer is off.");
  return t("Each move has {seconds} seconds. After that, a bot makes it.", { seconds });
}

function* movesBetween(before: TableView, view: TableView) {
  const { game, seats, sentences } = view;
  if (!game || wentBack(before, view)) return;
  const cardsOf = ({ leader, plays }: Trick) =>
    plays.map((play, n) =>
      t("{name}: {card}.", { name: seats[(leader + n) % seats.length].name, card: cardName(play) }),
    );

  let cardsTold = before.game?.trick.plays.length ?? 0;
  if (game.last_trick && trickEnded(before, view)) {
    yield* cardsOf(game.last_trick).slice(cardsTold);
    yield sentences.trick;
    cardsTold = 0;
  }
  if (roundEnded(before, view)) yield sentences.result;
  const isNewRound =
    view.phase !== "finished" && (before.round !== view.round || before.phase === "finished");
  if (isNewRound) {
    const round = t("Round {round} of {rounds}", { round: view.round, rounds: game.ladder.length });
    yield `${round}. ${trumpSentence(game.trump, view.turned, game.undealt)}`;
  }
  for (const [seat, bid] of view.bids.entries()) {
    const isNew = isNewRound || before.bids[seat] === null;
    if (bid !== null && isNew) yield t("{name}: bid {bid}.", { name: seats[seat].name, bid });
  }
  yield* cardsOf(game.trick).slice(cardsTold);
}
