// What the scorekeeper can change besides bids and tricks.

/**
 * @import {Command, PadView} from "../types.js"
 * @import {Child} from "../lib/dom.js"
 * @typedef {import("../lib/panel.js").Panel<PadView>} Panel
 */
import { h } from "../lib/dom.js";
import { complain, say } from "../lib/flash.js";
import { field, numberFrom, numbersFrom, select, textForm } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { closePanel, menuRow, openPanel } from "../lib/panel.js";
import { pen } from "./pen.js";

const ANSWER_WITHIN = 2500;

let writing = false;

/** @param {Command} command A refused one leaves its form open, as it was typed. */
async function submit(command) {
  if (writing) return;
  // Only the server can say who then deals and bids, and the rounds written meanwhile would be wrong.
  if (pen.lost && ["seat", "sit_out", "dealer", "ladder"].includes(command.type))
    return complain(t("This needs the connection. Go on scoring: a round can be corrected afterwards."));
  writing = true;
  const refusal = await pen.write(command, pen.lost ? 0 : ANSWER_WITHIN);
  writing = false;
  if (refusal) return complain(refusal);
  say("");
  closePanel();
}

/**
 * @param {string} action
 * @param {(typed: Record<string, string>) => Command} commandOf
 * @param {Child[]} fields
 */
function form(action, commandOf, ...fields) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = [...new FormData(event.target)].map(([name, value]) => [name, String(value)]);
    submit(commandOf(Object.fromEntries(typed)));
  };
  return h("form.fields", { onsubmit }, fields, h("button.button.primary", null, action));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(string | number)[][]} options Values and their labels. The first is chosen.
 */
function choice(label, name, options) {
  return field(
    label,
    h(
      "select",
      { name },
      options.map(([value, text]) => h("option", { value }, text)),
    ),
  );
}

/** @param {PadView} view */
function everybody({ seating, names }) {
  return seating.map((player) => [player, names[player]]);
}

/** @param {PadView} view The first round after the last one that is scored. */
function firstToCome({ rounds }) {
  return rounds.findLastIndex((round) => round.scored) + 2;
}

/** @param {PadView} view The first round whose cards are not yet in play. */
function firstUndealt(view) {
  const at = firstToCome(view);
  return view.rounds[at - 1]?.bids.some((bid) => bid !== null) ? at + 1 : at;
}

/** @type {Panel} */
export function adjustPanel(view) {
  return {
    title: t("Add a penalty or bonus"),
    content: form(
      t("Add"),
      ({ player, sign, points, reason }) => ({
        type: "adjust",
        player: Number(player),
        points: numberFrom(sign + points),
        reason,
      }),
      choice(t("Player"), "player", everybody(view)),
      choice(t("Kind"), "sign", [
        ["-", t("Penalty")],
        ["+", t("Bonus")],
      ]),
      field(
        t("Points"),
        h("input", {
          name: "points",
          inputmode: "numeric",
          pattern: "[0-9]+",
          required: true,
          autocomplete: "off",
        }),
      ),
      field(t("Reason, if you like"), h("input", { name: "reason", dir: "auto", autocomplete: "off" })),
    ),
  };
}

/** @type {Panel} */
export function latecomerPanel(view) {
  const round = firstUndealt(view);
  return {
    title: t("Seat a latecomer"),
    content: form(
      t("Seat them"),
      ({ name, after }) => ({ type: "seat", round, name, after: Number(after) }),
      field(t("Their name"), h("input", { name: "name", required: true, dir: "auto", autocomplete: "off" })),
      choice(t("On the left of"), "after", everybody(view).reverse()),
      h(
        "p.hint",
        null,
        t("They join in round {round}, with no points. To start them higher, add a bonus.", { round }),
      ),
    ),
  };
}

/** @type {Panel} */
export function ladderPanel(view) {
  const round = firstToCome(view);
  const sizes = view.rounds.slice(round - 1).map(({ cards }) => cards);
  const label = t("Hand sizes from round {round} on", { round });
  return {
    title: t("Change the rounds to come"),
    content: form(
      t("Save"),
      (typed) => ({ type: "ladder", round, sizes: numbersFrom(typed.sizes) }),
      h(
        "label.stacked",
        null,
        label,
        h("textarea", { name: "sizes", rows: 3, required: true }, sizes.join(", ")),
      ),
    ),
  };
}

/** @type {Panel} */
export function endPanel(view) {
  const round = firstToCome(view);
  const onclick = () => submit({ type: "ladder", round, sizes: [] });
  return {
    title: t("End the game early"),
    content: [
      h(
        "p",
        null,
        t("The totals after round {round} become final. This can be undone.", { round: round - 1 }),
      ),
      h("button.button.danger", { onclick }, t("End the game")),
    ],
  };
}

/** @type {Panel} */
export function playersPanel(view) {
  const round = view.rounds[firstToCome(view) - 1];
  /** @param {string} player */
  const deal = (player) => submit({ type: "dealer", round: firstToCome(view), player: Number(player) });
  const dealers = Object.fromEntries(round?.order.map((player) => [player, view.names[player]]) ?? []);
  const rows = view.seating.map((player) =>
    menuRow(view.names[player], () => openPanel((now) => playerPanel(now, player))),
  );
  return {
    title: t("Players, dealer and sitting out"),
    content: [
      round && select(t("This round’s dealer"), dealers, String(round.order.at(-1)), deal),
      h("div.rows", null, rows),
    ],
  };
}

/**
 * @param {PadView} view
 * @param {number} player
 */
function playerPanel(view, player) {
  const name = view.names[player] ?? "";
  /** @type {(label: string, round: number, more?: object) => Child} */
  const sit = (label, round, more) =>
    menuRow(label, () => submit({ type: "sit_out", round, player, ...more }));
  const soon = [firstToCome(view), firstToCome(view) + 1].filter((round) => round <= view.rounds.length);
  const plays = (/** @type {number} */ round) => view.rounds[round - 1]?.order.includes(player);
  const leaves = firstUndealt(view);
  return {
    title: name,
    content: [
      h(
        "div.rows",
        null,
        soon.map((round) =>
          plays(round)
            ? sit(t("Sits out round {round}", { round }), round)
            : sit(t("Plays again from round {round}", { round }), round, { out: false }),
        ),
        plays(leaves) && sit(t("Leaves before round {round}", { round: leaves }), leaves, { for_good: true }),
      ),
      textForm({
        label: t("Their name"),
        action: t("Rename"),
        value: name,
        submit: (typed) => submit({ type: "rename", player, name: typed }),
      }),
    ],
  };
}
