// Opening a scorepad: names and rules, or a sheet from a file. The same choices can be printed.

/** @import {Rules} from "../types.js" */
import { h, icon } from "../lib/dom.js";
import { complain } from "../lib/flash.js";
import { problem, select, toggle } from "../lib/forms.js";
import { api, messageOf } from "../lib/http.js";
import { t, tn } from "../lib/i18n.js";
import { keepPad, recall, remember } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";
import { paperChoice, printLink } from "../parts/downloads.js";
import { frame, section } from "../parts/frame.js";
import { forgetTyping, houseRules } from "../parts/house_rules.js";
import { describe, inWords, presetList, presetsFor } from "../parts/presets.js";

/** @typedef {{code: string, token: string, warnings: string[]}} Opened */

const [FEWEST, USUAL, MOST] = [2, 4, 12];
const WARNINGS_SHOWN = 10;

const remembered = recall("padNames");
const form = {
  typed: [...remembered],
  packs: 1,
  dealer: "",
  notesTrump: false,
  rules: /** @type {Rules | string} */ ("classic"),
  busy: false,
};
const upload = { problem: "", opened: /** @type {Opened | null} */ (null) };

addEventListener("pageshow", () => change({ busy: false }));

/** @param {Partial<typeof form>} changes */
function change(changes) {
  Object.assign(form, changes);
  redraw();
}

/** @param {Opened} opened */
export function goToPad({ code, token }) {
  location.assign(keepPad(code, { token }) ? `/p/${code}` : `/p/${code}#seat=${token}`);
}

export function setupScreen() {
  const names = form.typed.map((name) => name.trim()).filter(Boolean);
  const table = { players: names.length < FEWEST ? USUAL : names.length, packs: form.packs };
  const presets = presetsFor(table);
  const described = describe({ rules: form.rules, ...table });
  const rules =
    typeof form.rules === "string"
      ? presets.find((each) => each.rules.preset === form.rules)?.rules
      : form.rules;
  /** @param {string} preset */
  const choosePreset = (preset) => {
    forgetTyping();
    change({ rules: preset });
  };
  const choice = section(
    t("Choose a game"),
    presetList(presets, rules?.preset ?? "", choosePreset),
    rules ? houseRules(rules, "", (proposed) => change({ rules: proposed }), choosePreset) : null,
    toggle(t("Note each round’s trump"), form.notesTrump, (notesTrump) => change({ notesTrump })),
    described.value &&
      h(
        "details",
        { key: "words" },
        h("summary", null, t("Rules at this table")),
        inWords(described.value, table.players),
      ),
  );
  return frame(
    "lobby",
    {},
    h("h1", null, t("A scorepad for real cards")),
    h(
      "div.halves",
      null,
      h("div", null, players(names), choice),
      h("div", null, paper(names, table), fromFile()),
    ),
    h(
      "div.start",
      { key: "start" },
      problem(described.problem),
      h(
        "button.button.primary",
        { "data-action": "start", onclick: () => start(names) },
        t("Start the game"),
        h("small", null, tn("{n} player", "{n} players", names.length)),
      ),
    ),
  );
}

/** @param {string[]} names */
function players(names) {
  // There is always one empty line to type on.
  const lines = Math.min(MOST, Math.max(USUAL, form.typed.findLastIndex((name) => name?.trim()) + 2));
  const inputs = Array.from({ length: lines }, (_, line) => {
    const label = t("Player {number}", { number: line + 1 });
    return h("input", {
      value: remembered[line],
      placeholder: label,
      "aria-label": label,
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "next",
      oninput: (event) => change({ typed: Object.assign(form.typed, { [line]: event.target.value }) }),
      onkeydown: (event) => event.key === "Enter" && event.target.nextElementSibling?.focus(),
    });
  });
  const dealers = { ...Object.fromEntries(names.entries()), "": t("At random") };
  return section(
    t("Players"),
    h("p.hint", null, t("From 2 to 12, in the order that you sit, clockwise.")),
    h("div.names", null, inputs),
    select(t("First dealer"), dealers, form.dealer in dealers ? form.dealer : "", (dealer) =>
      change({ dealer }),
    ),
    select(t("Packs of cards"), { 1: "1", 2: "2", 3: "3", 4: "4" }, String(form.packs), (packs) =>
      change({ packs: Number(packs) }),
    ),
  );
}

/** @param {string[]} names */
function chosenDealer(names) {
  return form.dealer in names ? Number(form.dealer) : null;
}

function rulesText() {
  return typeof form.rules === "string" ? form.rules : JSON.stringify(form.rules);
}

/**
 * @param {string[]} names
 * @param {{players: number, packs: number}} table
 */
function paper(names, table) {
  const rules = ["rules", rulesText()];
  const named = names.length < FEWEST ? [] : names.map((name) => ["name", name]);
  const dealer = chosenDealer(names);
  const sheet = [rules, ...Object.entries(table), ...named, ...(dealer === null ? [] : [["dealer", dealer]])];
  // One card serves every usual table size, which is worth more than one made for tonight's.
  const usual = table.packs === 1 && table.players > FEWEST && table.players <= 7;
  return section(
    t("On paper"),
    h(
      "div.rows",
      null,
      paperChoice(),
      printLink(t("Print the folding rules card"), "/print/card.pdf", [
        rules,
        ...(usual ? [] : Object.entries(table)),
      ]),
      printLink(t("Print a blank score sheet"), "/print/sheet.pdf", sheet),
    ),
  );
}

function fromFile() {
  const { opened } = upload;
  return section(
    t("From a sheet that you keep"),
    h(
      "p.hint",
      null,
      t(
        "CSV, TSV, XLSX or one of our exports. It is scored by the rules chosen here, unless it carries its own.",
      ),
    ),
    h(
      "label.button.upload",
      null,
      icon("sheet"),
      t("Choose a file"),
      h("input.spoken", { type: "file", onchange: (event) => send(event.target) }),
    ),
    problem(upload.problem),
    opened && [
      h(
        "div.note",
        { role: "alert" },
        opened.warnings.slice(0, WARNINGS_SHOWN).map((warning) => h("p", null, warning)),
        opened.warnings.length > WARNINGS_SHOWN && "…",
      ),
      h("button.button.primary", { onclick: () => goToPad(opened) }, t("Open the scorepad")),
    ],
  );
}

/** @param {HTMLInputElement} input */
async function send(input) {
  const body = input.files?.[0];
  if (!body) return;
  Object.assign(upload, { problem: "", opened: null });
  try {
    /** @type {Opened} */
    const opened = await api(`pads/imports?rules=${encodeURIComponent(rulesText())}`, { body });
    if (opened.warnings.length > 0) upload.opened = opened;
    else goToPad(opened);
  } catch (error) {
    upload.problem = messageOf(error);
  }
  input.value = ""; // So that the same file, mended, can be chosen again.
  redraw();
}

/** @param {string[]} names */
async function start(names) {
  if (form.busy) return;
  if (names.length < FEWEST) return complain(t("Type at least two names."));
  form.busy = true;
  const dealer = chosenDealer(names) ?? Math.floor(Math.random() * names.length);
  const body = { names, rules: form.rules, packs: form.packs, dealer, notes_trump: form.notesTrump };
  try {
    const opened = await api("pads", { body });
    remember("padNames", names);
    goToPad(opened);
  } catch (error) {
    form.busy = false;
    complain(messageOf(error));
  }
}
