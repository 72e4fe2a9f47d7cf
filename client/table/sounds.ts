// The table's sounds, made in the browser from tones and noise.

import { range } from "../shared/numbers";

let audio: AudioContext | null = null;
let hiss: AudioBuffer | null = null;

/** Browsers allow sound only after a touch or a key. */
export function unlockSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  if (hiss) return;
  hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = hiss.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
}

export const SOUNDS = {
  card: () => rustle(2600, 0.018),
  sweep: () => rustle(900, 0.06),
  bid: () => chime(660, 0.03, 0.03),
  deal() {
    chime(1319, 0.025, 0.25);
    for (const card of range(6)) rustle(3200, 0.012, 0.1 + card * 0.06);
  },
  made: () => tune([659, 988]),
  missed: () => tune([330, 277]),
  turn() {
    chime(1047, 0.06, 0.16);
    chime(2094, 0.015, 0.16);
  },
  end: () => tune([523, 659, 784, 1047]),
};

function tune(frequencies: number[]) {
  for (const [note, frequency] of frequencies.entries()) chime(frequency, 0.04, 0.14, note * 0.11);
}

function chime(frequency: number, gain: number, fade: number, delay = 0) {
  if (!audio) return;
  const tone = new OscillatorNode(audio, { frequency });
  sound(tone, tone, gain, fade, delay);
}

function rustle(frequency: number, fade: number, delay = 0) {
  if (!audio) return;
  const noise = new AudioBufferSourceNode(audio, { buffer: hiss });
  sound(
    noise,
    noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })),
    0.14,
    fade,
    delay,
  );
}

/** `fade` and `delay` are in seconds. */
function sound(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  gain: number,
  fade: number,
  delay: number,
) {
  const { context } = source;
  const start = context.currentTime + delay;
  const volume = new GainNode(context, { gain });
  volume.gain.setTargetAtTime(0, start, fade);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + 7 * fade);
}
