// Rules in words: the presets to choose from, and the rules that were chosen.

/** @import {Description} from "../types.js" */
import { h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { t, tn } from "../lib/i18n.js";
import { Fetched } from "../lib/redraw.js";

/** @type {Fetched<Description[]>} */
const presets = new Fetched();
/** @type {Fetched<Description>} */
const described = new Fetched();

/** @param {{players: number, packs?: number}} table `packs` is for real cards. */
export function presetsFor(table) {
  const query = Object.entries(table).map((pair) => pair.join("="));
  return presets.about(table, () => api(`presets?${query.join("&")}`)).value ?? [];
}

/** @param {{rules: unknown, players: number, packs?: number}} body */
export function describe(body) {
  return described.about(body, () => api("descriptions", { body }));
}

/**
 * @param {Description[]} choices
 * @param {string} chosen
 * @param {(preset: string) => void} choose
 */
export function presetList(choices, chosen, choose) {
  const cards = choices.map((each) => {
    const { preset } = each.rules;
    const onchange = () => choose(preset);
    return h(
      "label.preset",
      { key: preset },
      h("input", { type: "radio", name: "preset", value: preset, checked: preset === chosen, onchange }),
      h("b", null, each.title),
      h("span.length", null, lengthOf(each)),
      h("small", null, t("Made: {made}. Missed: {missed}.", { made: each.made, missed: each.missed })),
    );
  });
  return h("div.presets", { role: "radiogroup", "aria-label": t("Choose a game") }, cards);
}

/**
 * @param {Description} rules
 * @param {number} players
 * @param {import("../lib/dom.js").Child} [more]
 */
export function inWords(rules, players, more) {
  return h(
    "div.agreed",
    null,
    h(
      "h3",
      null,
      rules.has_house_rules ? t("{preset}, with house rules", { preset: rules.title }) : rules.title,
    ),
    h("p.hint", null, `${tn("{n} player", "{n} players", players)} · ${lengthOf(rules)}`),
    h(
      "dl.clauses",
      null,
      rules.clauses.map(({ topic, text }) => [h("dt", null, topic), h("dd", null, text)]),
    ),
    more,
  );
}

/** @param {Description} description */
function lengthOf({ ladder, minutes }) {
  return `${tn("{n} round", "{n} rounds", ladder.length)} · ${t("about {minutes} min", { minutes })}`;
}
