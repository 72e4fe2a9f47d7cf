/** @import {View} from "../types.js" */
import { h } from "../lib/dom.js";
import { problem } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { describe, inWords } from "../parts/presets.js";

const FEWEST_PLAYERS = 3;

/** @param {View} view A lobby that is still filling is described as the smallest table that can play. */
export function playersAt(view) {
  return Math.max(FEWEST_PLAYERS, view.seats.length);
}

/** @param {View} view The table's rules in plain words, or why they cannot be played. */
export function agreedRules(view) {
  const players = playersAt(view);
  const described = describe({ rules: view.rules, players });
  if (!described.value) return problem(described.problem);
  return inWords(
    described.value,
    players,
    h("a", { href: `/t/${view.code}/rules` }, t("How to play, in full")),
  );
}

/** @type {import("../lib/panel.js").Panel} */
export function rulesPanel(view) {
  return { title: t("Rules at this table"), content: agreedRules(view) };
}
