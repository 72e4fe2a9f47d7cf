/** @import {GameView} from "../types.js" */

import { played } from "../game/felt.js";
import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openPanel } from "../lib/panel.js";
import { requests } from "../panels/people.js";
import { sheetPanel } from "../panels/sheet.js";
import { chart } from "../parts/chart.js";
import { downloads } from "../parts/downloads.js";
import { standings, winners } from "../parts/standings.js";
import { device } from "./device.js";
import { page } from "./page.js";

/** @param {GameView} view */
export function resultsScreen(view) {
  const { places, totals, sheet } = view.game;
  const names = view.seats.map((seat) => seat.name);
  const players = names.map((name, seat) => {
    const made = sheet.filter((result) => result.bids[seat] === result.took[seat]).length;
    return {
      name,
      place: places[seat],
      total: totals[seat],
      made,
      rounds: sheet.length,
      hints: view.hints_taken[seat],
    };
  });
  return page(
    "results",
    headline(view),
    view.guided &&
      h("p.lead", null, t("That is the whole game: bid exactly, then win or lose tricks to fit.")),
    requests(view),
    standings(players),
    nextGame(view),
    !view.guided &&
      h(
        "div.panel.rows",
        { key: "after" },
        h(
          "a.row",
          { href: `/t/${view.code}/games/${view.game_number}#player=${view.seat ?? 0}` },
          h("span", null, t("Review and replay"), h("small", null, t("Was it the cards, or you?"))),
          icon("next"),
        ),
        !view.practice && h("a.row", { href: `/games#${view.code}` }, t("Add to a group"), icon("next")),
      ),
    h(
      "section.panel",
      null,
      h("h2", null, t("Totals, round by round")),
      chart(
        names,
        sheet.map((result) => result.totals),
      ),
    ),
    h("button.button", { onclick: () => openPanel(sheetPanel) }, icon("sheet"), t("Score sheet")),
    lastTrick(view),
    h("details.panel", null, h("summary", null, t("Print or export")), downloads(`tables/${view.code}`)),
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
  const { places } = view.game;
  const alone = places.filter((place) => place === 1).length === 1;
  if (alone && view.seat !== null && places[view.seat] === 1 && !device.shared) return t("You win!");
  return winners(
    view.seats.map((seat) => seat.name),
    places,
  );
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
