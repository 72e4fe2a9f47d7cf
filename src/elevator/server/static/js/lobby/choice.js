// The host's choice of rules.

/** @import {Rules, View} from "../types.js" */
import { messageOf } from "../lib/http.js";
import { redraw } from "../lib/redraw.js";
import { playersAt } from "../panels/rules.js";
import { forgetTyping, houseRules } from "../parts/house_rules.js";
import { presetList, presetsFor } from "../parts/presets.js";
import { device } from "../table/device.js";

/** @type {Rules | null} What the host has asked for, until the table agrees with it. */
let draft = null;
let refusal = "";

/** @param {View} view */
export function choiceOfRules(view) {
  if (JSON.stringify(draft) === JSON.stringify(view.rules)) draft = null;
  return [
    presetList(presetsFor({ players: playersAt(view) }), view.rules.preset, choosePreset),
    houseRules(draft ?? view.rules, refusal, propose, choosePreset),
  ];
}

/** @param {string} preset */
function choosePreset(preset) {
  draft = null;
  refusal = "";
  forgetTyping();
  device.send({ type: "set_rules", rules: preset });
}

/** @param {Rules} rules */
async function propose(rules) {
  draft = rules;
  redraw();
  try {
    await device.shown?.send({ type: "set_rules", rules });
    refusal = "";
  } catch (error) {
    refusal = messageOf(error);
  }
  redraw();
}
