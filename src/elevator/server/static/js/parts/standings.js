import { classes, h } from "../lib/dom.js";
import { listOf, number, t, tn } from "../lib/i18n.js";

/** @param {{name: string, place: number, total: number, made: number, rounds: number, hints?: number}[]} players */
export function standings(players) {
  const rows = [...players]
    .sort((a, b) => a.place - b.place)
    .map(({ name, place, total, made, rounds, hints }) =>
      h(
        "li",
        { class: classes({ first: place === 1 }), "data-place": place },
        h("span.place", null, place),
        h(
          "span.who",
          null,
          h("bdi", null, name),
          h(
            "small",
            null,
            t("Bids made: {made}/{rounds}", { made, rounds }),
            hints ? ` · ${tn("{n} hint", "{n} hints", hints)}` : null,
          ),
        ),
        h("b.score", null, number(total)),
      ),
    );
  return h("ol.panel.places", null, rows);
}

/**
 * @param {string[]} names
 * @param {number[]} places
 */
export function winners(names, places) {
  const first = names.filter((_, player) => places[player] === 1);
  return first.length > 1
    ? t("{names} share the win", { names: listOf(first) })
    : t("{name} wins", { name: first[0] });
}
