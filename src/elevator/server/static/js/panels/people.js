// Who sits where, who is connected, and what can be done about it.

/** @import {SeatRequest, View} from "../types.js" */
import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { device } from "../table/device.js";

/** @type {Record<string, string>} */
export const LEVELS = {
  beginner: t("Beginner"),
  regular: t("Regular"),
  strong: t("Strong"),
  expert: t("Expert"),
  random: t("Random"),
};

/** The person whose removal waits for a second tap. */
let leaving = "";

/**
 * @param {View} view
 * @param {SeatRequest} request
 */
export function requestSentence(view, { name, seat }) {
  const held = view.seats[seat];
  return held.bot
    ? t("{name} asks for {bot}’s seat.", { name, bot: held.name })
    : t("Somebody asks for {name}’s seat back.", { name });
}

/** @param {View} view The requests that wait for the host. */
export function requests(view) {
  if (!device.hosting) return null;
  return view.requests.map((request) => {
    const answer = (/** @type {boolean} */ grant) => () =>
      device.send({ type: "answer", request: request.id, grant });
    return h(
      "div.note.request",
      { key: request.id, role: "alert" },
      h("b", null, requestSentence(view, request)),
      !view.seats[request.seat].bot &&
        t(
          "Check that it really is {name}. They will see that seat’s cards, and the old device will lose it.",
          { name: request.name },
        ),
      !view.seats[request.seat].bot &&
        device.isHere(request.seat) &&
        h("b", null, t("Careful: {name} is still connected.", { name: request.name })),
      h(
        "div.buttons",
        null,
        h("button.button.primary.small", { onclick: answer(true) }, t("Give the seat")),
        h("button.button.small", { onclick: answer(false) }, t("Decline")),
      ),
    );
  });
}

/** @param {View} view */
export function seatList(view) {
  const rows = view.seats.map(({ name, bot }, seat) =>
    h(
      "li",
      { key: name },
      icon(bot ? "bot" : device.isHere(seat) ? "person" : "offline"),
      h("span.who", null, h("bdi", null, name), h("small", null, labels(view, seat).join(" · "))),
      actions(view, seat),
    ),
  );
  return h("ol.seat-list", null, rows);
}

/**
 * @param {View} view
 * @param {number} seat
 */
function labels(view, seat) {
  const { bot, away } = view.seats[seat];
  if (bot) return [t("bot"), LEVELS[bot] ?? bot];
  const mine = device.shared ? t("on this device") : t("you");
  return [
    device.seats.includes(seat) ? mine : device.isHere(seat) ? t("connected") : t("not connected"),
    ...(seat === device.host ? [t("host")] : []),
    ...(away ? [t("a bot holds the seat")] : []),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 */
function actions(view, seat) {
  const { name, bot, away } = view.seats[seat];
  const absent = view.game && !bot && !away && !device.isHere(seat) && device.seats.length > 0;
  const removable = device.hosting && seat !== device.host && !(bot && view.game);
  const ask = (/** @type {string} */ who) => {
    leaving = who;
    redraw();
  };
  const remove = () => {
    ask("");
    device.send({ type: "remove", name });
  };
  if (removable && leaving === name) {
    return [
      h("button.button.small.danger", { key: "remove", onclick: remove }, t("Remove")),
      h("button.button.small", { key: "keep", onclick: () => ask("") }, t("Keep")),
    ];
  }
  return [
    absent &&
      h(
        "button.button.small",
        { key: "bot", onclick: () => device.send({ type: "stand_in", seat }) },
        t("Let a bot play"),
      ),
    device.hosting &&
      !view.game &&
      seat > 0 &&
      tool("up", t("Move {name} up", { name }), () => device.send({ type: "move_seat", name, to: seat - 1 })),
    removable && tool("close", t("Remove {name}", { name }), bot ? remove : () => ask(name)),
  ];
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
function tool(picture, label, onclick) {
  return h("button.tool", { key: picture, "aria-label": label, title: label, onclick }, icon(picture));
}

/** @type {import("../lib/panel.js").Panel} */
export function peoplePanel(view) {
  const hint =
    device.hosting && h("p.hint", null, t("If you remove a player during a game, a bot takes their seat."));
  return { title: t("Players"), content: [requests(view), seatList(view), hint] };
}
