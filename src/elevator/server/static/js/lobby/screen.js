/** @import {View} from "../types.js" */
import { h, icon } from "../lib/dom.js";
import { problem, select, textForm } from "../lib/forms.js";
import { messageOf } from "../lib/http.js";
import { t, tn } from "../lib/i18n.js";
import { remember } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";
import { invitation } from "../panels/links.js";
import { LEVELS, requests, seatList } from "../panels/people.js";
import { agreedRules } from "../panels/rules.js";
import { tempo } from "../panels/settings.js";
import { section } from "../parts/frame.js";
import { device } from "../table/device.js";
import { page } from "../table/page.js";
import { choiceOfRules } from "./choice.js";

let level = "regular";
const guest = { problem: "", added: 0 };

/** @param {View} view */
export function lobbyScreen(view) {
  const { hosting } = device;
  const invite = h("section.panel", { key: "invite", "aria-label": t("Invite somebody") }, invitation(view));
  const players = section(t("Players"), requests(view), seatList(view), hosting && addBot(), addGuest());
  const choice = hosting && section(t("Choose a game"), choiceOfRules(view), tempo(view));
  const rules = section(
    t("Rules at this table"),
    agreedRules(view),
    !hosting && timerNote(view),
    !hosting && view.hints && h("p.hint", null, t("Hints are allowed. Everybody sees when one is taken.")),
  );
  // The host's first job is to invite. A guest wants to see who is here, and what will be played.
  const halves = hosting
    ? [
        [invite, players],
        [choice, rules],
      ]
    : [[players], [rules, invite]];
  const waiting = t("Waiting for {name} to start the game…", { name: view.seats[device.host].name });
  return page(
    "lobby",
    t("The lobby"),
    h(
      "div.halves",
      null,
      halves.map((half) => h("div", null, half)),
    ),
    h("div.start", { key: "start" }, hosting ? startButton(view) : h("p", null, waiting)),
  );
}

/** @param {View} view */
function timerNote({ timer }) {
  return (
    timer &&
    h("p.hint", null, t("Each move has {seconds} seconds. After that, a bot makes it.", { seconds: timer }))
  );
}

/** @param {View} view */
function startButton(view) {
  const start = async () => (await device.send({ type: "start" })) && remember("rules", view.rules);
  return h(
    "button.button.primary",
    { "data-action": "start", onclick: start },
    t("Start the game"),
    h("small", null, tn("{n} player", "{n} players", view.seats.length)),
  );
}

function addBot() {
  const add = () => device.send({ type: "add_bot", level });
  return h(
    "div.add-bot",
    null,
    h("button.button", { "data-action": "add-bot", onclick: add }, icon("bot"), t("Add a bot")),
    select(t("Level"), LEVELS, level, (value) => {
      level = value;
    }),
  );
}

function addGuest() {
  /** @param {string} name */
  const submit = async (name) => {
    try {
      await device.sitDown("seats", { name });
      Object.assign(guest, { problem: "", added: guest.added + 1 });
    } catch (error) {
      guest.problem = messageOf(error);
    }
    redraw();
  };
  return h(
    "details",
    null,
    h("summary", null, t("Add somebody on this device")),
    h("p.hint", null, t("You pass the device around, and the cards are covered between turns.")),
    textForm({ label: t("Their name"), action: t("Add"), submit }, { key: guest.added }),
    problem(guest.problem),
  );
}
