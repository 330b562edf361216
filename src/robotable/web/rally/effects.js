// What shows a beat on the board: tracks, shots, shoves and wrecks. Each also makes sense as a still picture.
import { h } from "preact";
import { STEPS, UNIT, degrees, sameCell, turned } from "../shell/grid.js";
import { character } from "../shell/robot.js";
import { atRim } from "./course.js";
import { entriesOf } from "./elements.js";
import { lookOf, paint } from "./robots.js";
import { path } from "./shapes.js";
import { cellDrawing, sprite } from "./sprites.js";

/** @typedef {import("./motions.js").Motion} Motion */
/** @typedef {Rally.Scene & {beat: Rally.Beat}} Scene */

const STAR = "M0-60 12-28 42-42 28-12 60 0 28 12 42 42 12 28 0 60-12 28-42 42-28 12-60 0-28-12-42-42-12-28z";
const BUBBLE_CELLS = 1.15; // From a robot to the middle of its picture.

/** The angle from one cell to another, clockwise from north, and the length between them. @param {number[]} from @param {number[]} to */
function lineBetween(from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return { angle: (Math.atan2(dx, -dy) * 180) / Math.PI, length: Math.hypot(dx, dy) * UNIT };
}

/** @param {Cell} cell @param {number} angle @param {number} cells @returns {Cell} */
const towards = ([x, y], angle, cells) => [
  x + cells * Math.sin((angle * Math.PI) / 180),
  y - cells * Math.cos((angle * Math.PI) / 180),
];

/** The way that a robot came, in the colour of whoever moved it. @param {Motion} motion @param {Rally.Looks} looks */
function track({ was, now, pusher, wait }, looks) {
  const { angle, length } = lineBetween(was.at, now.at);
  const d = `M-7 10a7 7 0 0 0 14 0L32 ${-length}h-64z`;
  const style = { ...paint(looks, pusher ?? now.seat), "--wait": String(wait) };
  return sprite("track", { at: was.at, angle, style }, cellDrawing({}, path("", d)));
}

/** @param {Rally.Hit} hit @param {Cell} target @param {Rally.Looks} looks */
function shot({ source, shooter, damage }, target, looks) {
  const { angle, length } = lineBetween(source, target);
  const d = `M0 0V${-length}`;
  const style = { ...(shooter === null ? {} : paint(looks, shooter)), strokeWidth: 14 + 8 * damage };
  return sprite("shot", { at: source, angle, style }, cellDrawing({}, path("edge", d), path("face", d)));
}

/** A pusher's ram, behind the robot that it moves. @param {Motion} motion */
const ram = ({ was, now }) =>
  sprite(
    "ram-stroke",
    { at: was.at, angle: lineBetween(was.at, now.at).angle },
    cellDrawing({}, path("", "M-9 6v-44H9V6zM-38-38v-14h76v14z")),
  );

/** What lies under the robots. @param {Scene} scene @param {Map<number, Motion>} motions @param {Rally.Looks} looks */
export function groundEffects({ beat }, motions, looks) {
  const slid = [...motions.values()].filter(({ cells }) => cells);
  return [
    beat.type === "pushers" && slid.map(ram),
    beat.seat !== null && beat.type !== "rotated" && slid.map((motion) => track(motion, looks)),
    beat.hits.map((hit) => shot(hit, motions.get(hit.target)?.now.at ?? hit.source, looks)),
  ];
}

/** An arrow in the pusher's colour, on the back of the robot that it has moved. @param {Motion} motion @param {number} pusher @param {Scene} scene @param {Rally.Looks} looks */
function shove({ was, now }, pusher, scene, looks) {
  const { angle } = lineBetween(was.at, now.at);
  return sprite(
    "shove",
    { at: atRim(scene.course, towards(now.at, angle, -0.5)), angle, style: paint(looks, pusher) },
    cellDrawing(
      {},
      path("star", "M-20-8-62-24-46-4-74 4-44 12-56 30-18 12H18l38 18-12-18 30-8-28-8 16-20-42 16z"),
      path("face", "M0-26 26 2H11v18h-22V2h-15z"),
    ),
  );
}

/** Sparks where a robot has driven into a wall. @param {Scene} scene */
const wallBumps = ({ beat, moves, robots }) =>
  (moves?.length ? moves : [beat]).map(({ seat, drive }) => {
    const robot = robots.find((each) => each.seat === seat);
    if (!robot || drive?.stopped_by !== "wall") return null;
    const [dx, dy] = STEPS[turned(robot.facing, (drive.heading - drive.turn) % 4)];
    const at = /** @type {Cell} */ ([robot.at[0] + dx / 2, robot.at[1] + dy / 2]);
    return sprite(
      "bump",
      { at },
      cellDrawing({}, h("path", { class: "star", d: STAR, transform: "scale(0.55)" })),
    );
  });

/** @param {Motion} motion */
const damageTaken = ({ now, hits }) =>
  sprite(
    "hit",
    { at: now.at },
    cellDrawing(
      {},
      h(
        "g",
        { transform: "translate(26 -26)" },
        h("path", { d: STAR, transform: "scale(0.8)" }),
        h("text", null, hits),
      ),
    ),
  );

/** @param {Cell} at */
const blast = (at) =>
  sprite(
    "blast",
    { at },
    cellDrawing(
      {},
      h("path", { d: STAR, transform: "scale(1.7)" }),
      h("path", { class: "star", d: STAR, transform: "rotate(22)" }),
    ),
  );

/** @param {Scene} scene */
const presses = ({ beat, course }) =>
  entriesOf(course, "crushers")
    .filter(([, , registers]) => registers.includes(beat.register))
    .map((at) =>
      sprite(
        "press",
        { at },
        cellDrawing({}, path("jaw", "M-47-47h94v94h-94z"), path("cross", "M-24-24 24 24M24-24-24 24")),
      ),
    );

/** A robot's face, beside the cell of its luck and towards the middle of the course. @param {Motion} motion @param {"happy" | "sad"} mood @param {Scene} scene @param {Rally.Looks} looks */
function bubble({ was, now }, mood, scene, looks) {
  const { width, height } = scene.course;
  const cell = atRim(scene.course, now.at);
  // Across its track, so that it hides no pusher.
  const upright = was.at[0] === now.at[0] && !sameCell(was.at, now.at);
  const way = upright ? (cell[0] < width / 2 ? "E" : "W") : cell[1] < height / 2 ? "S" : "N";
  const [x, y] = towards(cell, degrees(way), BUBBLE_CELLS);
  const at = /** @type {Cell} */ ([
    Math.max(0.2, Math.min(width - 1.2, x)),
    Math.max(0.2, Math.min(height - 1.2, y)),
  ]);
  return sprite(
    `bubble ${mood}`,
    { at },
    cellDrawing(
      {},
      h("path", {
        class: "balloon",
        d: "M-20 65a68 68 0 1 1 40 0L0 92z",
        transform: `rotate(${degrees(way)})`,
      }),
      character(lookOf(looks, now.seat).robot, mood),
    ),
  );
}

/** What lies over the robots. @param {Scene} scene @param {Map<number, Motion>} motions @param {Rally.Looks} looks */
export function airEffects(scene, motions, looks) {
  const all = [...motions.values()];
  return [
    scene.beat.type === "crushers" && presses(scene),
    wallBumps(scene),
    all.map((motion) => motion.pusher !== null && shove(motion, motion.pusher, scene, looks)),
    all.map((motion) =>
      motion.loss === "destroyed" ? blast(motion.now.at) : motion.hits > 0 && damageTaken(motion),
    ),
    all.map((motion) => {
      const mood = motion.loss ? "sad" : motion.now.flags > motion.was.flags && "happy";
      return mood && bubble(motion, mood, scene, looks);
    }),
  ];
}
