/** @import {Admitted, PadView, View} from "./types.js" */
import { byId, h, icon, patch } from "./lib/dom.js";
import { problem } from "./lib/forms.js";
import { api, messageOf, newId, Refused } from "./lib/http.js";
import { listOf, t } from "./lib/i18n.js";
import { addressOf, recall, remember } from "./lib/memory.js";

const GAMES_LISTED = 5;
const QUICK_PLAY_BOTS = 3;
const PAD_CODE_LENGTH = 6;

let busy = false;

/** @param {() => Promise<string>} findTable Gives the address to go to. */
async function go(findTable) {
  if (busy) return;
  busy = true;
  patch(byId("problem"));
  try {
    location.assign(await findTable());
  } catch (error) {
    busy = false;
    patch(byId("problem"), problem(messageOf(error)));
    byId("problem").scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {object} table
 * @returns {Promise<Admitted>}
 */
function openTable(table) {
  return api("tables", { body: { name: recall("name") || t("Guest"), ...table } });
}

async function quickPlay() {
  const seat = await openTable({});
  for (const command of [
    ...Array(QUICK_PLAY_BOTS).fill({ type: "add_bot", level: "strong" }),
    { type: "start" },
  ]) {
    await api(`tables/${seat.code}/commands`, { body: { id: newId(), ...command }, token: seat.token });
  }
  return addressOf(seat);
}

/** @param {string} name */
async function tableForFriends(name) {
  const seat = await openTable({ name, rules: recall("rules") });
  remember("name", name.trim());
  return addressOf(seat);
}

/** @param {string} typed A code, or a whole invitation link. */
async function joinByCode(typed) {
  const code = (typed.match(/\/[tp]\/(\w+)/)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
  if (code.length === PAD_CODE_LENGTH) return `/p/${(await api(`pads/${encodeURIComponent(code)}`)).code}`;
  /** @type {View} */
  const view = await api(`tables/${encodeURIComponent(code || "-")}`);
  return `/t/${view.code}`;
}

/**
 * @param {string} id
 * @param {(text: string) => Promise<string>} findTable
 */
function onSubmit(id, findTable) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    go(() => findTable(input.value));
  });
  const details = input.closest("details");
  details?.addEventListener("toggle", () => details.open && input.focus());
}

/** @param {View} view */
function progressOf(view) {
  if (!view.game) return t("In the lobby");
  if (view.phase === "finished") return t("Finished");
  return t("Round {round} of {rounds}", { round: view.round, rounds: view.game.ladder.length });
}

/**
 * @param {string} href
 * @param {string} progress
 * @param {string[]} names
 */
function gameRow(href, progress, names) {
  return h(
    "a.row",
    { href },
    h("span", null, h("b", null, progress), h("small", null, listOf(names))),
    icon("next"),
  );
}

/** @param {PadView} pad */
function padRow({ code, names, round, rounds }) {
  const progress = t("Round {round} of {rounds}", { round: round ?? 0, rounds: rounds.length });
  return gameRow(`/p/${code}`, `${t("Scorepad")} · ${progress}`, names);
}

/**
 * Asked as a spectator: looking at this list is not being at the table.
 * @param {"tables" | "pads"} kind
 */
async function latest(kind) {
  const codes = Object.keys(recall(kind)).reverse().slice(0, GAMES_LISTED);
  const found = codes.map((code) =>
    api(`${kind}/${code}`).catch((error) => {
      if (!(error instanceof Refused)) throw error;
    }),
  );
  return (await Promise.all(found)).filter(Boolean);
}

async function listGames() {
  /** @type {[View[], PadView[]]} */
  const [tables, pads] = await Promise.all([latest("tables"), latest("pads")]);
  const rows = [
    ...tables.map((view) =>
      gameRow(
        `/t/${view.code}`,
        progressOf(view),
        view.seats.map((seat) => seat.name),
      ),
    ),
    ...pads.filter((pad) => pad.round).map(padRow),
  ];
  patch(
    byId("games"),
    rows.length > 0 && [h("h2", null, t("Go on with a game")), h("div.panel.rows", null, rows)],
  );
}

byId("quick-play").addEventListener("click", () => go(quickPlay));
byId("learn").addEventListener("click", () =>
  go(async () => addressOf(await openTable({ guided: true, rules: "quick" }))),
);
byId("name").setAttribute("value", recall("name"));
onSubmit("name", tableForFriends);
onSubmit("code", joinByCode);
listGames();
addEventListener("pageshow", (event) => {
  busy = false;
  if (event.persisted) listGames();
});
