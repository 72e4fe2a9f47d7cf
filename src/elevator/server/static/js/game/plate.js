// A seat's name plate: who it is, took against bid, the total, and whether it is their move.

/** @import {GameView} from "../types.js" */
import { classes, h, icon, spoken } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { device } from "../table/device.js";
import { reactions } from "../table/news.js";

/** @type {Record<string, {emoji: string, words: string}>} */
export const REACTIONS = {
  bravo: { emoji: "👏", words: t("Well played!") },
  laugh: { emoji: "😂", words: t("Ha!") },
  ouch: { emoji: "😬", words: t("Ouch!") },
  think: { emoji: "🤔", words: t("Hmm…") },
  thanks: { emoji: "🙏", words: t("Thanks!") },
};

const MARKS = { exact: " ✓", lost: " ✗", short: "" };
const STANDINGS = { exact: t("Exactly right."), lost: t("The bid cannot be made."), short: "" };

/**
 * @param {GameView} view
 * @param {number} seat
 */
export function plate(view, seat) {
  const { game } = view;
  const { name, bot, away } = view.seats[seat];
  const [bid, took, standing] = [view.bids[seat], game.took[seat], game.standings[seat]];
  const moving = game.to_move.includes(seat);
  const absent = !bot && !device.isHere(seat);
  const reaction = reactions.get(seat)?.reaction;
  const words = [
    bid === null ? t("No bid shown.") : t("Took {took}, bid {bid}.", { took, bid }),
    standing && STANDINGS[standing],
    t("Total: {total}.", { total: game.totals[seat] }),
    seat === game.dealer && t("Dealer."),
    moving && t("To move."),
    away ? t("A bot holds the seat.") : absent && t("Not connected."),
  ];
  return h(
    "div.plate",
    { class: classes({ moving, absent }), "data-seat": seat },
    h(
      "span.name",
      { title: name },
      bot || away ? icon("bot") : absent && icon("offline"),
      h("bdi", null, name),
    ),
    spoken(words.filter(Boolean).join(" ")),
    h(
      "span.figures",
      { "aria-hidden": "true" },
      h(
        "b.tally",
        { "data-tally": seat, class: standing },
        `${took}/${bid ?? "–"}${MARKS[standing ?? "short"]}`,
      ),
      (moving && !bot && countdown()) ||
        h("span.total", null, t("{points} pts", { points: number(game.totals[seat]) })),
    ),
    // Translators: one letter, on the dealer's badge.
    seat === game.dealer && h("span.dealer", { "aria-hidden": "true", title: t("Dealer.") }, t("D")),
    reaction && h("span.reaction", { key: reaction, "aria-hidden": "true" }, REACTIONS[reaction].emoji),
  );
}

let tick = 0;

/** The seconds left on the turn timer, if it is running. */
function countdown() {
  const left = (device.shown?.deadline ?? Infinity) - Date.now();
  if (left === Infinity || left < 0) return null;
  clearTimeout(tick);
  tick = setTimeout(redraw, (left % 1000) + 1);
  return h(
    "b.total.countdown",
    { class: left < 6000 && "urgent" },
    t("{seconds} s", { seconds: Math.ceil(left / 1000) }),
  );
}
