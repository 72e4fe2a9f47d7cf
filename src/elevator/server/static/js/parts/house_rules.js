// Every field of the rules. The server judges each change, and a refused one stays here to be mended.

/** @import {Rules, Scoring} from "../types.js" */
import { SUIT_NAMES } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { field, numberFrom, numbersFrom, problem, select, toggle } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

const LIST = "list";
const USUAL_ZERO = 5;

let resets = 0;

/** Empties the text fields of whatever was typed in them. */
export function forgetTyping() {
  resets += 1;
}

/**
 * @param {string} label
 * @param {string | number | null} value
 * @param {(typed: string) => void} typed
 * @param {string} [placeholder]
 */
function textField(label, value, typed, placeholder) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => typed(event.target.value);
  return field(label, h("input", { key: resets, value, placeholder, onchange, autocomplete: "off" }));
}

/**
 * @param {Rules} rules
 * @param {string} refusal
 * @param {(rules: Rules) => void} propose
 * @param {(preset: string) => void} choosePreset
 */
export function houseRules(rules, refusal, propose, choosePreset) {
  /** @param {keyof Rules} name */
  const set = (name) => (/** @type {unknown} */ value) => propose({ ...rules, [name]: value });
  const biddings = { "in-turn": t("In turn"), together: t("Together, sealed") };
  const foreheads = {
    off: t("Never"),
    first: t("The first one-card round"),
    last: t("The last one-card round"),
    all: t("Every one-card round"),
  };
  return h(
    "details.house-rules",
    null,
    h("summary", null, t("House rules")),
    select(t("Pack"), { full: t("Full"), trimmed: t("Trimmed to deal evenly") }, rules.pack, set("pack")),
    wordOrList(rules.ladder, set("ladder"), t("Ladder"), t("Hand sizes"), [1, 3, 5, 3, 1], {
      "up-down": t("Up, then down"),
      "down-up": t("Down, then up"),
      up: t("Up"),
      down: t("Down"),
    }),
    typeof rules.ladder === "string" &&
      textField(t("Top hand size"), rules.top, (typed) => set("top")(numberFrom(typed)), t("usual")),
    select(
      t("Trump"),
      { turned: t("Turned card"), rotating: t("Rotating"), ...SUIT_NAMES },
      rules.trump,
      set("trump"),
    ),
    wordOrList(rules.no_trump, set("no_trump"), t("No trump in"), t("Round numbers"), [1], {
      never: t("No round"),
      top: t("The top round"),
      odd: t("Odd rounds"),
      even: t("Even rounds"),
      always: t("Every round"),
    }),
    select(t("Bidding"), biddings, rules.bidding, (bidding) =>
      propose({ ...rules, bidding, hook: bidding === "in-turn" }),
    ),
    toggle(t("The hook"), rules.hook, set("hook")),
    hint(t("The dealer may not make the bids add up to the tricks.")),
    select(t("Card on your forehead"), foreheads, rules.forehead, set("forehead")),
    hint(t("You see every card but your own.")),
    toggle(t("Joker"), rules.joker, set("joker")),
    hint(t("One card that wins any trick.")),
    toggle(t("Sips"), rules.sips, set("sips")),
    hint(t("A miss costs a sip of any drink for each trick off.")),
    scoringFields(rules.scoring, set("scoring")),
    problem(refusal),
    h("button.button.small", { onclick: () => choosePreset(rules.preset) }, t("Back to the preset")),
  );
}

/**
 * A field that is one of some words, or a list of numbers.
 * @param {string | number[]} value
 * @param {(value: unknown) => void} set
 * @param {string} label
 * @param {string} listLabel
 * @param {number[]} example
 * @param {Record<string, string>} words
 */
function wordOrList(value, set, label, listLabel, example, words) {
  const listed = Array.isArray(value);
  const choices = { ...words, [LIST]: t("My own list") };
  return [
    select(label, choices, listed ? LIST : value, (word) => set(word === LIST ? example : word)),
    listed && textField(listLabel, value.join(", "), (typed) => set(numbersFrom(typed))),
  ];
}

/**
 * @param {Scoring} scoring
 * @param {(value: unknown) => void} set
 */
function scoringFields(scoring, set) {
  /**
   * @param {keyof Scoring} name
   * @param {string} label
   */
  const points = (name, label) =>
    textField(label, scoring[name], (typed) => set({ ...scoring, [name]: numberFrom(typed) ?? 0 }));
  return [
    h("h3", null, t("A made bid")),
    points("bonus", t("Bonus")),
    points("per_bid", t("For each trick bid")),
    points("per_square", t("Times the bid squared")),
    toggle(t("A bid of 0 has its own score"), scoring.zero !== null, (on) =>
      set({ ...scoring, zero: on ? USUAL_ZERO : null }),
    ),
    scoring.zero !== null && points("zero", t("Points for a made 0")),
    h("h3", null, t("A missed bid")),
    points("per_took", t("For each trick taken")),
    points("per_off", t("Lost for each trick off")),
  ];
}

/** @param {string} text Explains the field above it. */
function hint(text) {
  return h("p.hint", { key: text }, text);
}
