// Events as scenes, for live playback and for replays. It knows no rules.
import { shifted } from "./shifts.js";

/** @param {Rally.Event} event */
export const secondsOf = (event) => ("seconds" in event ? event.seconds : 0);

/** @param {Rally.Scene} scene @param {Rally.Event} event @returns {Rally.Scene} */
function after(scene, event) {
  if (event.type === "started") return { ...scene, robots: event.robots };
  if (event.type === "turn") {
    const { turn, robots, flop, button, shift } = event;
    const { variants, homes } = scene;
    return { turn, register: 0, robots, flop, button, variants, homes, course: shifted(scene.course, shift) };
  }
  if (event.type === "loaded") return { ...scene, program: event.registers };
  if (!("seconds" in event)) return { ...scene, beat: undefined };
  return {
    ...scene,
    register: event.register,
    robots: scene.robots.map((robot) => event.robots.find((changed) => changed.seat === robot.seat) ?? robot),
    button: event.type === "button" ? event.seat : scene.button,
    declared: event.type === "declared" ? event : scene.declared,
    course: shifted(scene.course, event.shift),
    beat: event,
    beatBefore: scene.beat,
    flagsBefore: scene.course.flags,
    before: scene.robots,
  };
}

/** The scene after `count` events. @param {Rally.Scene} first @param {Rally.Event[]} events @param {number} count */
export function sceneAt(first, events, count) {
  const shown = events.slice(0, count);
  const types = shown.map((event) => event.type);
  const started = shown[types.lastIndexOf("started")];
  return shown
    .slice(Math.max(0, types.lastIndexOf("turn")))
    .reduce(after, started?.type === "started" ? { ...first, course: started.course } : first);
}
