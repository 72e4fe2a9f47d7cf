// Tells somebody who has looked away that it is their move, and keeps their screen awake.

import { t } from "../lib/i18n.js";
import { recall } from "../lib/memory.js";

const title = document.title;
/** @type {AudioContext | null} */
let audio = null;
/** @type {string | null} */
let cuedTurn = null;
/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

// Browsers allow sound and vibration only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", () => {
  wakeLock = null;
});

/** @param {string | null} turn The turn on which this device is to move, if it is. */
export function cue(turn) {
  if (turn === cuedTurn) return;
  cuedTurn = turn;
  document.title = turn ? `● ${t("Your move")} · ${title}` : title;
  if (!turn || !audio || !recall("sound")) return;
  navigator.vibrate?.(60);
  ringLiftBell(audio);
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    // Plain http has no wake lock, and a phone that is saving power refuses one.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

/** @param {AudioContext} context */
function ringLiftBell(context) {
  const now = context.currentTime;
  for (const [frequency, volume] of [
    [1047, 0.06],
    [2094, 0.015],
  ]) {
    const tone = new OscillatorNode(context, { frequency });
    const fade = new GainNode(context, { gain: volume });
    fade.gain.setTargetAtTime(0, now, 0.16);
    tone.connect(fade).connect(context.destination);
    tone.start(now);
    tone.stop(now + 1);
  }
}
