// Short synthesised sounds, so that there is nothing to download.
import { recall } from "./preferences.js";

/** Each note is its first and last pitch, and its length in seconds. */
const SOUNDS = {
  move: [[220, 160, 0.07]],
  blip: [[660, 880, 0.09]],
  prompt: [
    [523, 523, 0.08],
    [784, 784, 0.12],
  ],
  tick: [[1000, 1000, 0.03]],
  laser: [[1400, 300, 0.18]],
  fail: [[260, 80, 0.35]],
  arrive: [
    [900, 200, 0.3],
    [330, 660, 0.1],
  ],
  alarm: [
    [880, 880, 0.14],
    [660, 660, 0.14],
    [880, 880, 0.14],
    [660, 660, 0.2],
  ],
  fanfare: [
    [392, 392, 0.09],
    [392, 392, 0.09],
    [587, 622, 0.3],
  ],
  chip: [
    [784, 784, 0.07],
    [1175, 1175, 0.07],
    [1568, 1568, 0.35],
  ],
  win: [
    [523, 523, 0.1],
    [659, 659, 0.1],
    [784, 784, 0.1],
    [1047, 1047, 0.25],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | null} */
let context = null;

function resume() {
  if (context?.state !== "running" && recall("sound", true)) context?.resume().catch(() => {});
}

// Browsers allow sound only after the person has done something. A swipe makes no click.
for (const gesture of ["click", "touchend", "keydown", "change"]) {
  addEventListener(gesture, () => {
    // Even a silent context keeps the speaker awake, and drains a phone.
    if (!recall("sound", true)) return context?.suspend().catch(() => {});
    // After a lock or a call, Safari may never let the old context resume.
    if (context?.state === "interrupted") {
      context.close().catch(() => {});
      context = null;
    }
    context ??= new AudioContext();
    resume();
  });
}

// Locking a phone stops its sound, and the next sound may be due before the next tap.
document.addEventListener("visibilitychange", () => document.hidden || resume());

const START_MS = 1000; // A context that is allowed to run may still take a moment to start.

/**
 * For a page that nobody need touch. It starts the sound if the browser allows, and tells while it does not.
 * @param {(blocked: boolean) => void} tell @returns {() => void} to stop telling
 */
export function watchSoundBlock(tell) {
  if (!recall("sound", true)) return () => {};
  const watched = (context ??= new AudioContext());
  const timer = setTimeout(() => tell(watched.state !== "running"), START_MS);
  const allowed = () => {
    if (watched.state !== "running") return;
    stop();
    tell(false);
  };
  const stop = () => {
    clearTimeout(timer);
    watched.removeEventListener("statechange", allowed);
  };
  watched.addEventListener("statechange", allowed);
  return stop;
}

/** @param {Sound | undefined} sound */
export function play(sound) {
  if (!sound || context?.state !== "running" || !recall("sound", true)) return;
  let start = context.currentTime;
  for (const [from, to, seconds] of SOUNDS[sound]) {
    const tone = new OscillatorNode(context, { type: "triangle" });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.005, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop((start += seconds));
  }
}
