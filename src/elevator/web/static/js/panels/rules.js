/** @import {Description, View} from "../types.js" */
import { h } from "../lib/dom.js";
import { problem } from "../lib/forms.js";
import { api } from "../lib/http.js";
import { t, tn } from "../lib/i18n.js";
import { Fetched } from "../lib/redraw.js";

const FEWEST_PLAYERS = 3;

/** @type {Fetched<Description>} */
const described = new Fetched();

/** @param {View} view A lobby that is still filling is described as the smallest table that can play. */
export function playersAt(view) {
  return Math.max(FEWEST_PLAYERS, view.seats.length);
}

/** @param {Description} description */
export function lengthOf({ ladder, minutes }) {
  return `${tn("{n} round", "{n} rounds", ladder.length)} · ${t("about {minutes} min", { minutes })}`;
}

/** @param {View} view The table's rules in plain words, or why they cannot be played. */
export function agreedRules(view) {
  const body = { rules: view.rules, players: playersAt(view) };
  const { value } = described.about(body, () => api("descriptions", { body }));
  if (!value) return problem(described.problem);
  return h(
    "div.agreed",
    null,
    h(
      "h3",
      null,
      value.has_house_rules ? t("{preset}, with house rules", { preset: value.title }) : value.title,
    ),
    h("p.hint", null, `${tn("{n} player", "{n} players", body.players)} · ${lengthOf(value)}`),
    h(
      "dl.clauses",
      null,
      value.clauses.map(({ topic, text }) => [h("dt", null, topic), h("dd", null, text)]),
    ),
    h("a", { href: `/t/${view.code}/rules` }, t("How to play, in full")),
  );
}

/** @type {import("./panel.js").Panel} */
export function rulesPanel(view) {
  return { title: t("Rules at this table"), content: agreedRules(view) };
}
