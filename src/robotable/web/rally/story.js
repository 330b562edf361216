// Events as scenes, for live playback and for replays. It knows no rules.
import { shifted } from "./shifts.js";

/** @param {Rally.Event | undefined} event */
const ownSeconds = (event) => (event && "seconds" in event ? event.seconds : 0);
/** @param {Rally.Event | undefined} event */
const joins = (event) => Boolean(event && "together" in event && event.together);

/**
 * How long playback rests on an event. Moves that are shown together give all their time to the last of them.
 * @param {Rally.Event} event @param {number} index  its place in `events` @param {Rally.Event[]} events
 */
export function secondsOf(event, index, events) {
  if (!ownSeconds(event)) return 0;
  let next = index + 1;
  while (next < events.length && !ownSeconds(events[next])) next++;
  if (joins(events[next])) return 0;
  let seconds = 0;
  for (let at = index; at >= 0; at--) {
    seconds += ownSeconds(events[at]);
    if (ownSeconds(events[at]) && !joins(events[at])) break;
  }
  return seconds;
}

/** Whether the moment on show is about this seat's robot. @param {Rally.Scene} scene @param {number} seat */
export const isActing = ({ beat, moves = [] }, seat) =>
  beat?.seat === seat || moves.some((move) => move.seat === seat);

const MOVES = ["card", "flop_card", "trump_card", "copied", "drove_on"];

/** @param {Rally.Scene} scene @param {Rally.Event} event @returns {Rally.Scene} */
function after(scene, event) {
  if (event.type === "started") return { ...scene, robots: event.robots };
  if (event.type === "turn") {
    const { turn, robots, flop, button, shift } = event;
    const { variants, homes } = scene;
    return { turn, register: 0, robots, flop, button, variants, homes, course: shifted(scene.course, shift) };
  }
  if (event.type === "loaded") return { ...scene, program: event.registers };
  if (!("seconds" in event)) return { ...scene, beat: undefined, moves: [] };
  const { group = { moves: [], before: scene.robots } } = event.together ? scene : {};
  const moves = MOVES.includes(event.type) ? [...group.moves, event] : [];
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
    before: group.before,
    moves,
    group: moves.length ? { moves, before: group.before } : scene.group,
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
