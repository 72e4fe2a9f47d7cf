// The hand. A card keeps its place for the whole round, so nothing slides under a finger.

/** @import {GameView} from "../types.js" */
import { cardFace, cardName } from "../lib/cards.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chanceTag, hinted, hintOn } from "./hint.js";
import { chooseCard, isBarred, lower, moveOn, namingSuit, waysToPlay } from "./move.js";

const DRAG_STARTS_AT = 10;
const DRAG_PLAYS_AT = 45;
const DOUBLE_TAP = { milliseconds: 500, pixels: 14 };

let lastPlay = { hand: "", time: 0, x: 0, y: 0 };
/** @type {{x: number, y: number, moved: boolean} | null} */
let drag = null;

/** @param {GameView} view */
function whose({ round, seat }) {
  return `${round} ${seat}`;
}

/** @param {GameView} view */
export function hand(view) {
  const { raised, sent } = moveOn(view);
  const first = view.hand.find((card) => waysToPlay(view, card).length);
  const slots = view.game.dealt.map((card) => {
    if (!view.hand.includes(card)) return h("span.slot.empty", { key: card });
    const ways = waysToPlay(view, card);
    const playable = ways.length > 0;
    return h(
      "button.slot",
      {
        key: card,
        class: classes({
          playable,
          raised: card === raised,
          sent: String(sent).startsWith(card),
          barred: isBarred(view, card),
          advised: playable && (view.guided || String(hintOn(view)?.best).startsWith(card)),
        }),
        "data-card": card,
        "data-first": card === first && !namingSuit(view),
        "aria-label": hinted(view, ways, cardName(card)),
        "aria-disabled": String(!playable),
        "aria-pressed": String(card === raised),
        onclick: (event) => tapped(view, card, event),
        onkeydown: (event) => event.key === "Escape" && lower(view),
        onpointerdown: (event) => pickUp(playable, event),
        onpointermove: carry,
        onpointerup: (event) => drop(view, card, event),
        onpointercancel: putBack,
      },
      cardFace(card),
      chanceTag(view, ways),
    );
  });
  return h(
    "div.hand",
    { role: "group", "aria-label": t("Your hand"), "data-arrows": true },
    h("div.fan", { key: whose(view) }, slots),
  );
}

/**
 * @param {GameView} view
 * @param {string} card
 * @param {MouseEvent} event
 */
function tapped(view, card, event) {
  const { timeStamp: time, clientX: x, clientY: y, detail: byPointer } = event;
  // The second half of a double tap lands on the card that the played one was covering.
  const echo =
    lastPlay.hand === whose(view) &&
    time - lastPlay.time < DOUBLE_TAP.milliseconds &&
    Math.hypot(x - lastPlay.x, y - lastPlay.y) < DOUBLE_TAP.pixels;
  if (byPointer && (echo || drag?.moved)) return;
  if (chooseCard(view, card, false)) lastPlay = { hand: whose(view), time, x, y };
}

/** @typedef {PointerEvent & {currentTarget: HTMLElement}} CardEvent */

/**
 * @param {boolean} playable
 * @param {CardEvent} event
 */
function pickUp(playable, event) {
  drag = playable ? { x: event.clientX, y: event.clientY, moved: false } : null;
  if (drag) event.currentTarget.setPointerCapture(event.pointerId);
}

/** @param {CardEvent} event */
function carry(event) {
  if (!drag || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
  const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
  drag.moved ||= Math.hypot(x, y) > DRAG_STARTS_AT;
  if (drag.moved) event.currentTarget.style.cssText = `translate:${x}px ${y}px;z-index:2`;
}

/**
 * @param {GameView} view
 * @param {string} card
 * @param {CardEvent} event
 */
function drop(view, card, event) {
  putBack(event);
  if (drag?.moved && drag.y - event.clientY > DRAG_PLAYS_AT) chooseCard(view, card, true);
}

/** @param {CardEvent} event */
function putBack(event) {
  event.currentTarget.style.cssText = "";
}
