// Tells somebody who has looked away that it is their move, and keeps their screen awake.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../shared/i18n";
import type { DeviceStorage } from "../shared/storage";
import { useWindowEvent } from "../shared/ui/hooks";

const BELL = [
  { frequency: 1047, gain: 0.06 },
  { frequency: 2094, gain: 0.015 },
];

/** Rings, vibrates and marks the tab once for each turn on which this device is to move. */
export function useTurnCue(turn: string | undefined, storage: DeviceStorage) {
  const audio = useRef<AudioContext | null>(null);
  // Browsers allow sound and vibration only after a touch or a key.
  const unlockAudio = () => {
    audio.current ??= new AudioContext();
    audio.current.resume();
  };
  useWindowEvent("pointerup", unlockAudio);
  useWindowEvent("keydown", unlockAudio);

  useLayoutEffect(() => {
    if (!turn) return;
    const { title } = document;
    document.title = `● ${t("Your move")} · ${title}`;
    if (audio.current && storage.get("sound")) {
      navigator.vibrate?.(60);
      ringBell(audio.current);
    }
    return () => {
      document.title = title;
    };
  }, [turn, storage]);
}

export function useWakeLock(wanted: boolean) {
  useLayoutEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = () => {
      // Plain http has no wake lock, and a phone that is saving power refuses one.
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    request();
    // A page loses its lock whenever it is hidden.
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

function ringBell(audio: AudioContext) {
  const now = audio.currentTime;
  for (const { frequency, gain } of BELL) {
    const tone = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio, { gain });
    fade.gain.setTargetAtTime(0, now, 0.16);
    tone.connect(fade).connect(audio.destination);
    tone.start(now);
    tone.stop(now + 1);
  }
}
