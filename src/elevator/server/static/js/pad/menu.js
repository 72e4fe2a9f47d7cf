/**
 * @import {Links, PadView} from "../types.js"
 * @typedef {import("../lib/panel.js").Panel<PadView>} Panel
 */
import { h, icon } from "../lib/dom.js";
import { complain } from "../lib/flash.js";
import { problem } from "../lib/forms.js";
import { api, messageOf } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { menuRow, openPanel } from "../lib/panel.js";
import { Fetched } from "../lib/redraw.js";
import { downloads, printLink } from "../parts/downloads.js";
import { describe, inWords } from "../parts/presets.js";
import { loopbackNote, shared } from "../parts/share.js";
import { adjustPanel, endPanel, ladderPanel, latecomerPanel, playersPanel } from "./changes.js";
import { pen } from "./pen.js";
import { goToPad } from "./setup.js";

/** @type {Fetched<Links>} */
const links = new Fetched();

/** @type {Panel} */
export function menuPanel(view) {
  /** @type {(label: string, panel: Panel) => import("../lib/dom.js").VNode} */
  const row = (label, panel) => menuRow(label, () => openPanel(panel));
  return {
    title: t("Scorepad {code}", { code: view.code }),
    content: h(
      "div.rows",
      null,
      view.pen && [
        row(t("Add a penalty or bonus"), adjustPanel),
        row(t("Players, dealer and sitting out"), playersPanel),
        view.round && row(t("Seat a latecomer"), latecomerPanel),
        row(t("Change the rounds to come"), ladderPanel),
        view.round !== null && view.round > 1 && row(t("End the game early"), endPanel),
        row(t("Share the pen"), penPanel),
      ],
      row(t("Rules at this table"), rulesPanel),
      row(t("Print or export"), (now) => ({ title: t("Print or export"), content: keepsakes(now) })),
      h(
        "a.row",
        { href: "/" },
        h(
          "span",
          null,
          t("Leave"),
          h("small", null, t("The scorepad is kept. Come back from the home page.")),
        ),
        icon("next"),
      ),
    ),
  };
}

/** @param {PadView} view */
function linksOf({ code }) {
  return links.about(pen.token, () => api(`pads/${code}/links`, { token: pen.token })).value;
}

/** @type {Panel} */
export function followPanel(view) {
  const found = linksOf(view);
  return {
    title: t("Follow on another phone"),
    content: [
      h("p.hint", null, t("Everyone can watch the score as it is written. They cannot change it.")),
      h(
        "div.invitation",
        null,
        h("p.code", null, h("small", null, t("Scorepad code")), h("b", { translate: "no" }, view.code)),
        found ? shared(found.invitation, t("The link to follow")) : problem(links.problem),
        found?.loopback_only && view.pen && loopbackNote(),
      ),
    ],
  };
}

/** @type {Panel} */
function penPanel(view) {
  const link = linksOf(view)?.seat;
  return {
    title: t("Share the pen"),
    content: h(
      "div.invitation",
      null,
      h(
        "p.warning",
        null,
        t("Keep this link private: whoever opens it can write on the scorepad, as you can."),
      ),
      link ? shared(link, t("Your private link")) : problem(links.problem),
    ),
  };
}

/** @param {PadView} view */
function tableOf({ rules, packs, rounds, round }) {
  const { order } = rounds[(round ?? rounds.length) - 1];
  return { rules, players: order.length, packs };
}

/** @type {Panel} */
function rulesPanel(view) {
  const table = tableOf(view);
  const { value, problem: refusal } = describe(table);
  return {
    title: t("Rules at this table"),
    content: value ? inWords(value, table.players) : problem(refusal),
  };
}

/** @param {PadView} view */
export function keepsakes(view) {
  const query = Object.entries({ ...tableOf(view), rules: JSON.stringify(view.rules) });
  return downloads(
    `pads/${view.code}`,
    printLink(t("Print the folding rules card"), "/print/card.pdf", query),
  );
}

/** @param {PadView} view */
export function playAgain({ rules, packs, notes_trump, names, seating, rounds }) {
  const dealer = seating.indexOf(rounds[rounds.length - 1].order[0]);
  const body = { names: seating.map((player) => names[player]), rules, packs, notes_trump, dealer };
  const onclick = () => api("pads", { body }).then(goToPad, (error) => complain(messageOf(error)));
  return h("button.button.primary", { key: "again", onclick }, t("Play again"));
}
