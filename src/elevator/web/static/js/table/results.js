/** @import {GameView} from "../types.js" */

import { played } from "../game/felt.js";
import { classes, h, icon } from "../lib/dom.js";
import { listOf, number, t } from "../lib/i18n.js";
import { openPanel } from "../panels/panel.js";
import { requests } from "../panels/people.js";
import { sheetPanel } from "../panels/sheet.js";
import { chart } from "./chart.js";
import { device } from "./device.js";
import { page } from "./page.js";

/** @param {GameView} view */
export function resultsScreen(view) {
  const { places, totals, sheet } = view.game;
  const order = [...view.seats.keys()].sort((a, b) => places[a] - places[b]);
  const rows = order.map((seat) => {
    const made = sheet.filter((result) => result.bids[seat] === result.took[seat]).length;
    return h(
      "li",
      { class: classes({ first: places[seat] === 1 }), "data-place": places[seat] },
      h("span.place", null, places[seat]),
      h(
        "span.who",
        null,
        h("bdi", null, view.seats[seat].name),
        h("small", null, t("Bids made: {made}/{rounds}", { made, rounds: sheet.length })),
      ),
      h("b.score", null, number(totals[seat])),
    );
  });
  return page(
    "results",
    headline(view),
    view.guided &&
      h("p.lead", null, t("That is the whole game: bid exactly, then win or lose tricks to fit.")),
    requests(view),
    h("ol.panel.places", null, rows),
    nextGame(view),
    h("section.panel", null, h("h2", null, t("Totals, round by round")), chart(view)),
    h("button.button", { onclick: () => openPanel(sheetPanel) }, icon("sheet"), t("Score sheet")),
    lastTrick(view),
  );
}

/** @param {GameView} view */
function lastTrick({ game: { last_trick: trick }, seats }) {
  const cards = trick?.plays.map((_, n) => {
    const seat = (trick.leader + n) % seats.length;
    return h("li", null, played(trick, seat, seats.length), h("bdi", null, seats[seat].name));
  });
  return h("details.panel", null, h("summary", null, t("Last trick")), h("ol.last-trick", null, cards));
}

/** @param {GameView} view */
function headline(view) {
  const winners = [...view.seats.keys()].filter((seat) => view.game.places[seat] === 1);
  const names = winners.map((seat) => view.seats[seat].name);
  if (winners.length > 1) return t("{names} share the win", { names: listOf(names) });
  return winners[0] === view.seat && !device.shared ? t("You win!") : t("{name} wins", { name: names[0] });
}

/** @param {GameView} view */
function nextGame(view) {
  if (!device.hosting) {
    return h("p.lead", null, t("{name} can start a rematch.", { name: view.seats[device.host].name }));
  }
  return h(
    "div.buttons",
    { key: "next" },
    h(
      "button.button.primary",
      { "data-action": "rematch", onclick: () => device.send({ type: "start" }) },
      view.guided ? t("Play a real game") : t("Rematch"),
    ),
    h("button.button", { onclick: () => device.send({ type: "reopen" }) }, t("Change rules or players")),
  );
}
