/** @import {Summary} from "../types.js" */
import { h } from "../lib/dom.js";
import { complain, say } from "../lib/flash.js";
import { problem, textForm } from "../lib/forms.js";
import { api, messageOf, newId } from "../lib/http.js";
import { t, tn } from "../lib/i18n.js";
import { forget, keptPad, recall, tokensAt } from "../lib/memory.js";
import { closePanel, menuRow, openPanel } from "../lib/panel.js";
import { Fetched } from "../lib/redraw.js";
import { frame, section } from "../parts/frame.js";
import { gameRow, keepGroup, linkRow, outcome, ownCodes, queryOf, tellGroup, waysIn } from "./games.js";

/** @type {Fetched<Summary[]>} */
const found = new Fetched();

// The end of a game links here with its code, to add it to a group.
const toGather = location.hash.match(/^#([A-Z]+)$/)?.[1];
if (toGather) {
  history.replaceState(null, "", location.pathname);
  openPanel(() => gatherPanel(toGather));
}

export function ownGames() {
  const query = queryOf(ownCodes());
  return found.about(query, () => api(`games?${query}`));
}

export function yourGames() {
  const { value: games, problem: refusal } = ownGames();
  const groups = Object.entries(recall("groups")).map(([code, { name }]) =>
    linkRow(`/g/${code}`, h("bdi", null, name)),
  );
  const rows = games?.map((game) => gameRow(game, () => openPanel(() => gamePanel(game))));
  return frame(
    "history",
    {},
    h("h1", null, t("Your games")),
    section(
      t("Groups"),
      h(
        "p.hint",
        null,
        t("A group gathers the same friends’ games, and keeps their wins, records and ratings."),
      ),
      h(
        "div.rows",
        null,
        groups,
        h("details", null, h("summary", null, t("Start a group")), newGroupForm(null)),
      ),
    ),
    section(
      t("On this device"),
      problem(refusal),
      rows?.length === 0 && h("p", null, t("Games that you play or score here will be listed.")),
      h("div.rows", { key: "games" }, rows),
      Boolean(rows?.length) &&
        h(
          "a.button",
          { href: `/api/games.zip?${queryOf(ownCodes())}`, download: true },
          t("Export them all"),
        ),
    ),
  );
}

/** @param {string | null} first The code of its first game. */
function newGroupForm(first) {
  /** @param {string} name */
  const submit = async (name) => {
    try {
      const { code, token } = await api("groups", { body: { name } });
      const kept = keepGroup(code, token, name.trim());
      if (first) await tellGroup(code, token, { type: "gather", code: first });
      location.assign(kept ? `/g/${code}` : `/g/${code}#seat=${token}`);
    } catch (error) {
      complain(messageOf(error));
    }
  };
  return textForm({ label: t("The new group’s name"), action: t("Start it"), submit });
}

/** @param {string} gathered */
function gatherPanel(gathered) {
  const rows = Object.entries(recall("groups")).map(([code, { name, token }]) =>
    menuRow(
      name,
      async () =>
        (await tellGroup(code, token, { type: "gather", code: gathered })) && location.assign(`/g/${code}`),
    ),
  );
  return {
    title: t("Add to a group"),
    content: [
      gathered in recall("tables") && h("p.hint", null, t("Rematches at the same table are added too.")),
      h("div.rows", null, rows),
      newGroupForm(gathered),
    ],
  };
}

/** @param {Summary} game */
function gamePanel(game) {
  return {
    title: outcome(game),
    content: h(
      "div.rows",
      null,
      waysIn(game),
      game.kind !== "practice" && menuRow(t("Add to a group"), () => openPanel(() => gatherPanel(game.code))),
      menuRow(t("Delete"), () => openPanel(() => deletePanel(game))),
    ),
  };
}

/** @param {Summary} game */
function deletePanel({ code, kind: played }) {
  const kind = played === "scorepad" ? "pads" : "tables";
  const games = found.value?.filter((each) => each.code === code).length ?? 1;
  const tokens = kind === "pads" ? [keptPad(code).token] : tokensAt(code);
  const drop = () => {
    forget(kind, code);
    say("");
    closePanel();
  };
  const erase = async () => {
    let refusal = "";
    // A shared device holds several seats, and any of them may be the host's.
    for (const token of tokens) {
      try {
        await api(`${kind}/${code}/commands`, { body: { id: newId(), type: "delete" }, token });
        return drop();
      } catch (error) {
        refusal = messageOf(error);
      }
    }
    complain(refusal);
  };
  return {
    title: t("Delete"),
    content: [
      games > 1 &&
        h(
          "p",
          null,
          tn("{n} game was played at this table.", "All {n} games of this table go together.", games),
        ),
      h(
        "p.hint",
        null,
        t("The host can delete it for everybody. It leaves every group, and cannot be brought back."),
      ),
      h("button.button.danger", { onclick: erase }, t("Delete for everybody")),
      h("p.hint", null, t("Anybody can take it off their own device, which gives up their seat or pen.")),
      h("button.button", { onclick: drop }, t("Remove from this device")),
    ],
  };
}
