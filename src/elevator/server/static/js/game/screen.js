/** @import {GameView} from "../types.js" */
import { classes, h, icon } from "../lib/dom.js";
import { say } from "../lib/flash.js";
import { t } from "../lib/i18n.js";
import { toolButton } from "../lib/panel.js";
import { menuButton } from "../panels/menu.js";
import { sheetPanel } from "../panels/sheet.js";
import { device } from "../table/device.js";
import { watch } from "../table/door.js";
import { controls } from "./controls.js";
import { felt } from "./felt.js";
import { hand } from "./hand.js";
import { hintButton } from "./hint.js";
import { plate } from "./plate.js";
import { stage } from "./stage.js";
import { statusLine } from "./status.js";
import { topBar } from "./top_bar.js";

// On a narrow screen, more than these take two rows.
const CARDS_IN_A_ROW = 10;
const BIDS_IN_A_ROW = 8;

/** The seat at the bottom. A shared device turns the table toward whoever is next. */
let near = 0;

/** @param {GameView} view */
export function gameScreen(view) {
  const { cards } = view.game;
  near = view.seat ?? device.mover?.seat ?? (near < view.seats.length ? near : 0);
  return h(
    "main.game",
    {
      key: "game",
      class: classes({
        "many-cards": cards > CARDS_IN_A_ROW,
        "many-bids": cards >= BIDS_IN_A_ROW && view.phase === "bidding",
        guided: view.guided,
      }),
      style: `--cards:${cards};--half-cards:${Math.ceil(cards / 2)};--half-bids:${Math.ceil((cards + 1) / 2)}`,
      "data-phase": view.phase,
    },
    topBar(view),
    felt(view, near),
    statusLine(view),
    controls(view),
    h(
      "div.own-row",
      null,
      plate(view, near),
      view.hints && view.seat !== null && hintButton(view),
      lastTrickButton(view),
      toolButton("sheet", t("Score sheet"), sheetPanel),
      menuButton(),
    ),
    view.seat === null ? cover(view) : hand(view),
  );
}

/** @param {GameView} view */
function lastTrickButton({ game }) {
  const label = t("Last trick");
  const onclick = () => {
    say(game.last_trick ? "" : t("No trick has been played yet."));
    stage.lookBack(Boolean(game.last_trick) && !stage.lookingBack);
  };
  return h(
    "button.tool",
    { "aria-label": label, title: label, "aria-pressed": String(stage.lookingBack), onclick },
    icon("undo"),
  );
}

/** @param {GameView} view In place of a hand, for a spectator or between the turns of a shared device. */
function cover(view) {
  const seat = device.mover?.seat;
  let content;
  if (!device.covered) {
    const asked = view.requests.some((request) => request.mine);
    content = [
      h("p", null, asked ? t("Waiting for the host to answer…") : t("You are watching.")),
      !asked && h("button.button.small", { onclick: () => watch(false) }, t("Ask for a seat")),
    ];
  } else if (typeof seat === "number") {
    content = h("p", { role: "status" }, t("Pass the device to {name}.", { name: view.seats[seat].name }));
  } else {
    content = h("p", null, icon("lift"), t("The cards are covered until the next turn."));
  }
  return h("div.hand", { key: "cover" }, h("div.cover.dark", null, content));
}
