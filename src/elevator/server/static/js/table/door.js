// What somebody without a seat sees: a name to type, or the choices of a latecomer.

/** @import {View} from "../types.js" */
import { h } from "../lib/dom.js";
import { problem, select, textForm } from "../lib/forms.js";
import { messageOf } from "../lib/http.js";
import { listOf, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";
import { device } from "./device.js";
import { page } from "./page.js";

export const door = { watching: false };
let refusal = "";
let knocking = false;
let chosenBot = "";

/**
 * @param {"seats" | "requests"} route
 * @param {{name?: string, seat?: number}} wish
 */
async function knock(route, wish) {
  if (knocking) return;
  knocking = true;
  try {
    await device.sitDown(route, wish);
    if (wish.name) remember("name", wish.name.trim());
    refusal = "";
  } catch (error) {
    refusal = messageOf(error);
  }
  knocking = false;
  redraw();
}

/** @param {boolean} watching */
export function watch(watching) {
  door.watching = watching;
  redraw();
}

/** @param {View} view */
export function doorScreen(view) {
  const asked = view.requests.some((request) => request.mine);
  const host = view.seats[device.host].name;
  return page(
    "door",
    view.game ? t("This game has started") : t("Join the table"),
    h("p.lead", null, explanation(view)),
    problem(refusal || device.farewell),
    asked &&
      h(
        "p.panel.note",
        { role: "status" },
        t("You have asked for a seat. Waiting for {name} to answer…", { name: host }),
      ),
    !view.game &&
      !asked &&
      h(
        "div.panel",
        null,
        nameForm(t("Sit down"), (name) => knock("seats", { name })),
      ),
    view.game && h("button.button.primary", { onclick: () => watch(true) }, t("Watch the game")),
    view.game && !asked && botSeats(view),
    !asked && lostSeats(view),
  );
}

/** @param {View} view */
function explanation(view) {
  const names = listOf(view.seats.map((seat) => seat.name));
  if (!view.game) return t("At the table so far: {names}.", { names });
  if (view.phase === "finished") return t("{names} have just finished a game.", { names });
  return t("{names} are in round {round} of {rounds}. The cards are dealt, so no seat can be added.", {
    names,
    round: view.round,
    rounds: view.game.ladder.length,
  });
}

/**
 * @param {string} action
 * @param {(name: string) => unknown} submit
 */
function nameForm(action, submit) {
  return textForm(
    { label: t("Your name"), action, value: recall("name"), submit },
    { autocomplete: "given-name" },
  );
}

/** @param {View} view */
function botSeats(view) {
  const bots = Object.fromEntries(
    view.seats.flatMap((seat, number) => (seat.bot ? [[number, seat.name]] : [])),
  );
  const seat = chosenBot in bots ? chosenBot : Object.keys(bots)[0];
  if (!seat) return null;
  return h(
    "section.panel",
    { key: "bots" },
    h("h2", null, t("Take a bot’s seat")),
    h("p.hint", null, t("You take over its cards and its points, if the host agrees.")),
    select(t("Seat"), bots, seat, (value) => {
      chosenBot = value;
      redraw();
    }),
    nameForm(t("Ask the host"), (name) => knock("requests", { name, seat: Number(seat) })),
  );
}

/** @param {View} view */
function lostSeats(view) {
  const buttons = view.seats.map(
    ({ name, bot }, seat) =>
      !bot && h("button.button", { onclick: () => knock("requests", { seat }) }, t("I am {name}", { name })),
  );
  return h(
    "details.panel",
    { key: "lost" },
    h("summary", null, t("I already have a seat here")),
    h("p.hint", null, t("New phone, or cleared browser? The host can give your seat back.")),
    h("div.buttons", null, buttons),
  );
}
