// What the lobby says of a course: its players, difficulty and length, and what the variants do to it.
import { h } from "preact";
import { request } from "../shell/api.js";
import { sameCell } from "../shell/grid.js";
import { counted } from "../shell/words.js";

/** @typedef {{variant: string, players: number, games: number, turns: number, minutes: number}} Length */
/** @typedef {{name: string, about: string, docks: number, flags: number, difficulty: number, lengths: Length[]}} Summary */
/** @typedef {Summary & {id: string}} Offered */
/** @typedef {{flags: Cell[], boards: Rally.Area[]}} MovingParts */

const MOST_IN_CLASSIC = 8; // The deck has cards for no more.
const MOST_IN_HOLDEM = 12;
const HARD = 3;

/** @param {number} docks @param {unknown} variant */
export const mostPlayers = (docks, variant) =>
  Math.min(docks, variant === "holdem" ? MOST_IN_HOLDEM : MOST_IN_CLASSIC);

/** "9" or "9–12". @param {number[]} values */
function span(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)].map(Math.round);
  return low === high ? `${low}` : `${low}–${high}`;
}

/** @param {Summary} course @param {Options} options */
export const lengthsAt = (course, options) =>
  course.lengths.filter(({ variant }) => variant === options.variant);

/** @param {Summary} course @param {Options} options */
export function facts(course, options) {
  const most = mostPlayers(course.docks, options.variant);
  const inHoldem = mostPlayers(course.docks, "holdem");
  const lengths = lengthsAt(course, options);
  const cap = Number(options.turn_cap ?? Infinity);
  const minutes = span(lengths.map((length) => length.minutes * Math.min(1, cap / length.turns)));
  const turns = span(lengths.map((length) => Math.min(cap, length.turns)));
  const pips = Array.from({ length: HARD }, (_, pip) =>
    h("i", { class: pip < Math.round(course.difficulty) ? "on" : "" }),
  );
  return h(
    "span",
    { class: "course-facts" },
    h("span", null, `${span([2, most])} players, ${counted(course.flags, "flag")}`),
    most < inHoldem && h("span", null, `Up to ${inHoldem} in Hold ’Em`),
    h("span", null, `Difficulty ${course.difficulty.toFixed(1)} `, pips),
    h("span", null, lengths.length ? `${minutes} min, ${turns} turns` : "Length not measured"),
  );
}

/** What a player would not expect of the variants here. @param {Rally.Course} course @param {MovingParts} parts @param {Options} options */
export function surprises(course, { flags, boards }, options) {
  const riding = flags.some((flag) =>
    [...course.belts, ...course.express].some((belt) => sameCell(belt, flag)),
  );
  const moved = flags.some((flag, index) => !sameCell(flag, course.flags[index]));
  return [
    options.moving_targets && moved && "The flags start on belts, as shown.",
    options.moving_targets && !riding && "No flag will move: no belt here can carry one.",
    options.rotating_boards && !boards.length && "No board will turn: none here is 12×12.",
  ].flatMap((line) => (line ? [h("small", { class: "notice" }, line)] : []));
}

/** The course in a file, and the faults that make it unplayable. Throws if it is no course. @param {Blob} file */
export async function examine(file) {
  /** @type {Rally.Course} */
  const course = await request("rally/read", file);
  /** @type {{course_file: string, faults: {message: string}[], difficulty: number}} */
  const found = await request("rally/check", course);
  /** @type {Summary} */
  const summary = {
    ...course,
    docks: course.docks.length,
    flags: course.flags.length,
    difficulty: found.difficulty,
    lengths: [],
  };
  return { course, summary, text: found.course_file, faults: found.faults };
}
