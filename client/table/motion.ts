// Things are drawn where they belong, and only seem to travel there, so no move ever waits for them.

import { isMotionUnwanted } from "../shared/ui/counting";
import { SWEEP } from "./stage";

const FLIGHT = 220;
const DEAL_SPREAD_OVER = 380;

const find = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();
const all = (selector: string) => [...document.querySelectorAll(selector)];

/** The transform that puts a box over another. It never makes the box larger. */
function over(box: DOMRect, other: DOMRect) {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(1, other.height / box.height)})`;
}

/** From the first of these places that is on the screen. */
export function flyIn(card: Element | null, ...places: string[]) {
  const from = places.map(find).find((place) => place?.height);
  if (!card || !from || isMotionUnwanted()) return;
  const transform = [over(card.getBoundingClientRect(), from), "none"];
  card.animate({ transform }, { duration: FLIGHT, easing: "ease-out" });
}

export function deal() {
  const pack = find(".pack") ?? find("[data-trump]");
  if (!pack || isMotionUnwanted()) return;
  for (const group of [all(".felt .cards-held"), all(".slot > .card")]) {
    const starts = group.map((card) => over(card.getBoundingClientRect(), pack));
    for (const [n, card] of group.entries()) {
      const delay = (DEAL_SPREAD_OVER * n) / group.length;
      card.animate(
        { transform: [starts[n], "none"], opacity: [0, 1, 1, 1] },
        { duration: FLIGHT, delay, easing: "ease-out", fill: "backwards" },
      );
    }
  }
}

/** Returns what undoes it, for a card that is still there afterwards. */
export function sweep(winner: number) {
  const pile = find(`[data-player="${winner}"] .pile`);
  if (!pile || isMotionUnwanted()) return;
  const cards = all(".spot > .played");
  const ends = cards.map((card) => over(card.getBoundingClientRect(), pile));
  const animations = cards.map((card, n) =>
    card.animate({ transform: ends[n] }, { duration: SWEEP, easing: "ease-in", fill: "forwards" }),
  );
  return () => {
    for (const animation of animations) animation.cancel();
  };
}
