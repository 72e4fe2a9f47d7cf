// Lists of games, and the groups that this device has the link to.

/**
 * @import {League, Summary} from "../types.js"
 * @import {Child} from "../lib/dom.js"
 */
import { h, icon } from "../lib/dom.js";
import { complain } from "../lib/flash.js";
import { api, messageOf, newId } from "../lib/http.js";
import { number, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/memory.js";
import { winners } from "../parts/standings.js";

const KINDS = { online: t("Online"), practice: t("Practice"), scorepad: t("Scorepad") };

/** @param {number} at */
export function dateOf(at) {
  return new Date(at * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
}

/** @param {Summary} game */
export function outcome({ players, rounds, rounds_played: played }) {
  if (played < rounds) return t("Round {round} of {rounds}", { round: played + 1, rounds });
  return winners(
    players.map(({ name }) => name),
    players.map(({ place }) => place),
  );
}

/**
 * @param {Summary} game
 * @param {() => void} onclick
 */
export function gameRow(game, onclick) {
  const totals = [...game.players]
    .sort((a, b) => a.place - b.place)
    .map(({ name, total }, n) => [n > 0 && " · ", h("bdi", null, name), `\u00a0${number(total)}`]);
  return h(
    "button.row",
    { key: `${game.code} ${game.number}`, onclick },
    h(
      "span",
      null,
      h("small.when", null, `${dateOf(game.at)} · ${KINDS[game.kind]}`),
      outcome(game),
      h("small", null, totals),
    ),
    icon("next"),
  );
}

/**
 * @param {string} href
 * @param {Child} label
 */
export function linkRow(href, label) {
  return h("a.row", { href, key: href }, label, icon("next"));
}

/** @param {Summary} game */
export function waysIn({ code, number, kind }) {
  if (kind === "scorepad") return linkRow(`/p/${code}`, t("Open the scorepad"));
  return [
    linkRow(`/t/${code}/games/${number}`, t("Review and replay")),
    linkRow(`/t/${code}`, t("Go to the table")),
  ];
}

/** @param {string[]} codes */
export function queryOf(codes) {
  return new URLSearchParams(codes.map((code) => ["code", code])).toString();
}

const MOST_CODES = 500;

export function ownCodes() {
  const latest = (/** @type {"tables" | "pads"} */ kind) => Object.keys(recall(kind)).slice(-MOST_CODES / 2);
  return [...latest("tables"), ...latest("pads")];
}

/**
 * @param {string} code
 * @param {string} token
 * @param {string} name
 */
export function keepGroup(code, token, name) {
  return remember("groups", { ...recall("groups"), [code]: { token, name } });
}

/**
 * Shows the reason if it is refused.
 * @param {string} code
 * @param {string} token
 * @param {import("../types.js").Command} command
 * @returns {Promise<League | null>}
 */
export function tellGroup(code, token, command) {
  return api(`groups/${code}/commands`, { body: { ...command, id: newId() }, token }).catch((error) => {
    complain(messageOf(error));
    return null;
  });
}
