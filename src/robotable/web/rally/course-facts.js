// What the lobby says of a course: its players, difficulty and length, and what the variants do to it.
import { h } from "preact";
import { request } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { sameCell } from "../shell/grid.js";

/** @typedef {Omit<Wire.Rally.CourseSummary, "id" | "made_for" | "serves">} Summary */

const MOST_IN_CLASSIC = 8; // The deck has cards for no more.
const MOST_IN_HOLDEM = 12;
const HARD = 3;

/** @param {number} docks @param {unknown} variant */
export const mostPlayers = (docks, variant) =>
  Math.min(docks, variant === "holdem" ? MOST_IN_HOLDEM : MOST_IN_CLASSIC);

/** One number, or a range such as "9–12". @param {number[]} values */
function span(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)].map(Math.round);
  return low === high ? low : t("rally-course-range", { low, high });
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
    h("span", null, t("rally-course-size", { players: span([2, most]), flags: course.flags })),
    most < inHoldem && h("span", null, t("rally-course-in-holdem", { players: inHoldem })),
    h("span", null, t("rally-course-difficulty", { difficulty: course.difficulty }), " ", pips),
    h(
      "span",
      null,
      lengths.length ? t("rally-course-length", { minutes, turns }) : t("rally-course-length.unknown"),
    ),
  );
}

/** What a player would not expect of the variants here. @param {Rally.Course} course @param {Wire.Rally.MovingParts} parts @param {Options} options */
export function surprises(course, { flags, boards }, options) {
  const riding = flags.some((flag) =>
    [...course.belts, ...course.express].some((belt) => sameCell(belt, flag)),
  );
  const moved = flags.some((flag, index) => !sameCell(flag, course.flags[index]));
  return [
    options.moving_targets && moved && t("rally-course-flags-on-belts"),
    options.moving_targets && !riding && t("rally-course-no-flag-moves"),
    options.rotating_boards && !boards.length && t("rally-course-no-board-turns"),
  ].flatMap((line) => (line ? [h("small", { class: "notice" }, line)] : []));
}

/** The course in a file, and the faults that make it unplayable. Throws if it is no course. @param {Blob} file */
export async function examine(file) {
  /** @type {Rally.Course} */
  const course = await request("rally/read", file);
  /** @type {Wire.Rally.Check} */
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
