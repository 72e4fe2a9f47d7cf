// The page of a game that was played: its review, and its replay.

/** @import {Replay} from "./types.js" */
import { byId, h, icon, patch } from "./lib/dom.js";
import { problem } from "./lib/forms.js";
import { api } from "./lib/http.js";
import { t } from "./lib/i18n.js";
import { drawPanel, toolButton } from "./lib/panel.js";
import { drawWith, Fetched, redraw } from "./lib/redraw.js";
import { frame } from "./parts/frame.js";
import { shared } from "./parts/share.js";
import { board, listenForSteps } from "./replay/board.js";
import { followReview, game, goTo, place } from "./replay/game.js";
import { reviewScreen } from "./replay/review.js";

/** @type {Fetched<Replay>} */
const replay = new Fetched();
/** @type {Fetched<import("./types.js").Links>} */
const links = new Fetched();

function sharePanel() {
  const path = `${game.path}/links`;
  const found = links.about(path, () => api(path)).value;
  return {
    title: t("Share this game"),
    content: h(
      "div.invitation",
      null,
      h("p", null, t("Anybody with the link sees every finished round, with all hands face up.")),
      found ? shared(found.invitation, t("The link to this game")) : problem(links.problem),
    ),
  };
}

/** @param {Replay} played */
function screen(played) {
  const back = h(
    "a.tool",
    { href: `/t/${game.code}`, "aria-label": t("Go to the table"), title: t("Go to the table") },
    icon("close"),
  );
  const tools = h("span.tools", null, back, toolButton("qr", t("Share this game"), sharePanel));
  if (played.moves.length === 0)
    return frame("replay", { tools }, h("h1", null, t("No round is finished yet.")));
  const { round } = place(played);
  const tabs = h(
    "nav.buttons",
    null,
    h(
      "button.button.small",
      { "aria-current": !round && "page", onclick: () => goTo({ round: 0, step: 0 }) },
      t("Review"),
    ),
    h(
      "button.button.small",
      { "aria-current": round > 0 && "page", onclick: () => goTo({ round: round || 1 }) },
      t("Replay"),
    ),
  );
  return frame("replay", { tools }, tabs, round ? board(played) : reviewScreen(played));
}

function draw() {
  const { value, problem: refusal } = replay.about(game.path, () => api(game.path));
  const waiting = refusal
    ? frame("door", {}, problem(refusal))
    : h("p.waiting", { role: "status" }, t("Going up…"));
  patch(byId("app"), value ? screen(value) : waiting);
  drawPanel(value);
}

addEventListener("hashchange", redraw);
listenForSteps(() => replay.value);
followReview();
drawWith(draw);
