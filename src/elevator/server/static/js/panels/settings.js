/** @import {View} from "../types.js" */
import { byId, h } from "../lib/dom.js";
import { select, toggle } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { switchLanguage } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";
import { device } from "../table/device.js";

const TIMERS = [15, 30, 60, 120];

/**
 * @template {"sound" | "oneTap" | "fourColours" | "theme"} K
 * @param {K} key
 */
function setter(key) {
  return (/** @type {import("../lib/memory.js").Memory[K]} */ value) => {
    remember(key, value);
    dispatchEvent(new Event("look"));
    redraw();
  };
}

/** @type {import("../lib/panel.js").Panel} */
export function settingsPanel(view) {
  const themes = { auto: t("Automatic"), light: t("Light"), dark: t("Dark") };
  const languages = JSON.parse(byId("app").dataset.languages ?? "{}");
  return {
    title: t("Settings"),
    content: [
      h("h3", null, t("On this device")),
      toggle(t("Sound and vibration on your move"), recall("sound"), setter("sound")),
      toggle(t("Play a card with one tap"), recall("oneTap"), setter("oneTap")),
      toggle(t("Four-colour suits"), recall("fourColours"), setter("fourColours")),
      select(t("Look"), themes, recall("theme"), setter("theme")),
      select(t("Language"), languages, document.documentElement.lang, switchLanguage),
      device.hosting && [h("h3", null, t("For the whole table")), tempo(view)],
    ],
  };
}

/** @param {View} view The host's controls for bot speed, the turn timer and hints. */
export function tempo({ speed, timer, hints }) {
  const speeds = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast") };
  const timers = [...TIMERS, timer ?? TIMERS[0]].map((seconds) => [
    seconds,
    t("{seconds} seconds", { seconds }),
  ]);
  return [
    select(t("Bot speed"), speeds, speed, (value) => device.send({ type: "set_tempo", speed: value, timer })),
    select(t("Turn timer"), { 0: t("Off"), ...Object.fromEntries(timers) }, String(timer ?? 0), (value) =>
      device.send({ type: "set_tempo", speed, timer: Number(value) || null }),
    ),
    toggle(t("Allow hints"), hints, (allowed) => device.send({ type: "set_hints", allowed })),
  ];
}
