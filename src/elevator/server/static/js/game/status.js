// The one line that says what is happening, with a button when something needs an answer.

/** @import {GameView} from "../types.js" */
import { classes, h } from "../lib/dom.js";
import { flash } from "../lib/flash.js";
import { t } from "../lib/i18n.js";
import { openPanel } from "../lib/panel.js";
import { peoplePanel, requestSentence } from "../panels/people.js";
import { device, hasMove } from "../table/device.js";
import { hintOn } from "./hint.js";
import { moveOn, namingSuit } from "./move.js";
import { resultSentence, trickSentence, waitingSentence, yourMoveSentence } from "./sentences.js";
import { stage } from "./stage.js";

/** @typedef {{text: string, tone?: string, action?: string, act?: () => unknown}} Status */

// Longer sentences are set smaller, to fit the line's fixed height.
const TWO_LINES = 64;

/** @param {GameView} view */
export function statusLine(view) {
  const { text, tone, action, act } = statusOf(view);
  const long = !view.guided && text.length + 2 * (action?.length ?? 0) > TWO_LINES;
  const uncover = tone === "uncover";
  return h(
    "div.status",
    { class: classes({ [tone ?? "plain"]: true, long }) },
    h("p", { role: "status" }, text),
    action &&
      h(
        "button.button.small",
        { key: action, class: uncover && "primary", "data-first": uncover, onclick: act },
        action,
      ),
  );
}

/**
 * @param {GameView} view
 * @returns {Status}
 */
function statusOf(view) {
  if (device.shown?.lost) return { text: t("Reconnecting…"), tone: "problem" };
  const next = device.covered && device.mover?.seat;
  if (typeof next === "number" && view.seats[next]) {
    // Here, and not on the cover, so that a double tap can neither show a hand nor play from one.
    return {
      text: "",
      tone: "uncover",
      action: t("I am {name}", { name: view.seats[next].name }),
      act: () => device.uncover(next),
    };
  }
  if (flash.text) return { text: flash.text, tone: flash.isProblem ? "problem" : "news" };
  if (stage.lookingBack && view.game.last_trick) {
    const text = t("Last trick: {name} took it.", {
      name: view.seats[view.game.last_trick.winner ?? 0].name,
    });
    return {
      text,
      tone: "news",
      action: hasMove(view) ? t("Your move") : t("Back"),
      act: () => stage.lookBack(false),
    };
  }
  if (namingSuit(view)) return { text: t("Name the suit that the others must follow."), tone: "yours" };
  const { raised, sent } = moveOn(view);
  if (sent !== null && hasMove(view)) return { text: "" };
  if (raised) return { text: t("Once more to play it."), tone: "yours" };
  const hint = hintOn(view);
  if (hint && hasMove(view)) return { text: hint.why, tone: "yours" };
  const question = openQuestion(view);
  if (question) return question;
  const over = stage.trick && trickSentence(view, stage.trick);
  const result = !stage.trick && stage.result && view.game.sheet.length > 0 && resultSentence(view);
  if (hasMove(view)) {
    const text = view.advice ?? [over, yourMoveSentence(view)].filter(Boolean).join(" ");
    return { text, tone: "yours" };
  }
  return { text: over || result || waitingSentence(view) };
}

/**
 * @param {GameView} view
 * @returns {Status | undefined}
 */
function openQuestion(view) {
  const away = device.seats.find((seat) => view.seats[seat]?.away);
  if (away !== undefined) {
    return {
      text: device.shared
        ? t("A bot is playing for {name}.", { name: view.seats[away].name })
        : t("A bot is playing for you."),
      action: t("I’m back"),
      act: () => device.send({ type: "come_back" }, away),
    };
  }
  const [request] = view.requests;
  if (request && device.hosting) {
    return {
      text: requestSentence(view, request),
      tone: "news",
      action: t("Answer"),
      act: () => openPanel(peoplePanel),
    };
  }
  const seat = view.game.to_move.find(
    (each) => !view.seats[each].bot && !view.seats[each].away && !device.isHere(each),
  );
  if (seat !== undefined && device.seats.length && !hasMove(view)) {
    return {
      text: t("{name} is not connected.", { name: view.seats[seat].name }),
      action: t("Let a bot play"),
      act: () => device.send({ type: "stand_in", seat }),
    };
  }
}
