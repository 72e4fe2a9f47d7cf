/** @import {Command, League, Links, Summary} from "../types.js" */
import { h } from "../lib/dom.js";
import { say } from "../lib/flash.js";
import { problem, select } from "../lib/forms.js";
import { api } from "../lib/http.js";
import { number, percent, t, tn } from "../lib/i18n.js";
import { forget, linkedToken, recall } from "../lib/memory.js";
import { closePanel, menuRow, openPanel, toolButton } from "../lib/panel.js";
import { Fetched } from "../lib/redraw.js";
import { chart } from "../parts/chart.js";
import { frame, section } from "../parts/frame.js";
import { shared } from "../parts/share.js";
import { dateOf, gameRow, keepGroup, outcome, tellGroup, waysIn } from "./games.js";
import { ownGames } from "./your_games.js";

const LINES_CHARTED = 12;

/** @type {Record<string, string>} */
const RECORDS = {
  total: t("Highest total"),
  longest_run: t("Most bids made in a row"),
  highest_bid_made: t("Highest bid made"),
};

/** @type {Fetched<League>} */
const league = new Fetched();
/** @type {Fetched<Links>} */
const links = new Fetched();
let token = "";

/** @param {string} code */
async function load(code) {
  token = linkedToken() ?? recall("groups")[code]?.token ?? "";
  /** @type {League} */
  const found = await api(`groups/${code}`, { token });
  // The address keeps the token only where the browser cannot.
  if (keepGroup(code, token, found.name)) history.replaceState(null, "", location.pathname);
  return found;
}

/**
 * @param {League} group
 * @param {Command} command
 */
async function tell({ code }, command) {
  const changed = await tellGroup(code, token, command);
  if (!changed) return false;
  league.value = changed;
  say("");
  return true;
}

/** @param {string} code */
export function groupScreen(code) {
  const group = league.about(code, () => load(code)).value;
  if (!group) return frame("history", {}, problem(league.problem));
  const games = group.games.map((game) => gameRow(game, () => openPanel(() => gamePanel(group, game))));
  const tools = h(
    "span.tools",
    null,
    toolButton("qr", t("Share the group"), () => sharePanel(group)),
    toolButton("menu", t("Menu"), () => menuPanel(group)),
  );
  return frame(
    "history",
    { tools },
    h("h1", null, h("bdi", null, group.name)),
    group.members.length > 0
      ? [table(group), ratings(group), records(group)]
      : h("p.lead", null, t("Wins, records and ratings appear with the first finished game.")),
    section(
      t("Games"),
      h(
        "button.button",
        { onclick: () => openPanel(() => addPanel(league.value ?? group)) },
        t("Add a game"),
      ),
      h("div.rows", null, games),
    ),
  );
}

/** @param {League} group */
function table(group) {
  const rows = group.members.map((member) =>
    h(
      "li",
      { "data-player": member.name },
      h("span.place", null, 1 + group.members.filter(({ rating }) => rating > member.rating).length),
      h(
        "span.who",
        null,
        h("bdi", null, member.name),
        h(
          "small",
          null,
          tn("{n} win", "{n} wins", member.wins),
          " · ",
          tn("{n} game", "{n} games", member.games),
        ),
        h("small", null, t("{share} of bids made", { share: percent(member.bids_made / member.bids) })),
      ),
      h("b.score", { title: t("Rating") }, member.rating),
    ),
  );
  return h("ol.panel.places", null, rows);
}

/** @param {League} group */
function ratings({ members }) {
  const charted = [...members].sort((a, b) => b.games - a.games).slice(0, LINES_CHARTED);
  const [start, ...games] = charted[0].ratings;
  const history = games.map((_, game) => charted.map((member) => member.ratings[game + 1]));
  return (
    games.length > 0 &&
    section(
      t("Rating, game by game"),
      chart(
        charted.map(({ name }) => name),
        history,
        { start, label: t("A chart of the ratings. The list above has the latest.") },
      ),
      h(
        "p.hint",
        null,
        t("Everybody starts at {start}. Finishing above stronger players earns more.", { start }),
      ),
    )
  );
}

/** @param {League} group */
function records(group) {
  const rows = group.records.map(({ of, value, name, at }) =>
    h(
      "li",
      null,
      h(
        "span.who",
        null,
        h("b", null, RECORDS[of]),
        h("small", null, h("bdi", null, name), ` · ${dateOf(at)}`),
      ),
      h("b.score", null, number(value)),
    ),
  );
  return section(t("Records"), h("ul.places", null, rows));
}

/**
 * @param {League} group
 * @param {Summary} game
 */
function gamePanel(group, game) {
  const games = group.games.filter(({ code }) => code === game.code).length;
  const label =
    games > 1
      ? t("Take this table’s {games} games out of the group", { games })
      : t("Take this game out of the group");
  const takeOut = async () =>
    (await tell(group, { type: "gather", code: game.code, included: false })) && closePanel();
  return { title: outcome(game), content: h("div.rows", null, waysIn(game), menuRow(label, takeOut)) };
}

/** @param {League} group */
function addPanel(group) {
  const { value, problem: refusal } = ownGames();
  const others = value?.filter(
    (game) => game.kind !== "practice" && !group.games.some(({ code }) => code === game.code),
  );
  return {
    title: t("Add a game"),
    content: [
      problem(refusal),
      others?.length === 0 && h("p", null, t("This device has no other game to add.")),
      h(
        "div.rows",
        null,
        others?.map((game) => gameRow(game, () => tell(group, { type: "gather", code: game.code }))),
      ),
    ],
  };
}

/** @param {League} group */
function sharePanel({ code }) {
  const link = links.about(code, () => api(`groups/${code}/links`, { token })).value?.seat;
  return {
    title: t("Share the group"),
    content: h(
      "div.invitation",
      null,
      h(
        "p.warning",
        null,
        t("Keep this link among the group: whoever opens it can see and change it. It is the only way in."),
      ),
      link ? shared(link, t("Your private link")) : problem(links.problem),
    ),
  };
}

/** @param {League} group */
function menuPanel(group) {
  const leave = () => {
    forget("groups", group.code);
    location.assign("/games");
  };
  const disband = () => ({
    title: t("Delete the group"),
    content: [
      h("p", null, t("It is deleted for everybody, and cannot be brought back. Its games stay.")),
      h(
        "button.button.danger",
        { onclick: async () => (await tell(group, { type: "delete" })) && leave() },
        t("Delete for everybody"),
      ),
    ],
  });
  return {
    title: group.name,
    content: h(
      "div.rows",
      null,
      menuRow(t("One person, two names"), () => openPanel(() => namesPanel(league.value ?? group))),
      menuRow(t("Remove from this device"), leave),
      menuRow(t("Delete the group"), () => openPanel(disband)),
    ),
  };
}

/** @param {League} group */
function namesPanel(group) {
  const people = group.members.map(({ name }) => name);
  const rows = [...people.map((name) => ({ name, person: name })), ...group.recognised]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ name, person }) => {
      const choices = Object.fromEntries([name, ...people].map((each) => [each, each]));
      return select(name, choices, person, (chosen) =>
        tell(group, { type: "recognise", name, person: chosen }),
      );
    });
  return {
    title: t("One person, two names"),
    content: [h("p.hint", null, t("Choose whose games each name counts toward.")), rows],
  };
}
