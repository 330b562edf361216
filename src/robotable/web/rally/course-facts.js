// What the lobby says of a course: its players, difficulty and length, and what the variants do to it.
import { h } from "preact";
import { request, respond } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { sameCell } from "../shell/grid.js";
import { gameOf, playerRange } from "./teams/games.js";

/** @typedef {Pick<Wire.Rally.CourseSummary, "name" | "about" | "docks" | "flags" | "lengths" | "measured">} Summary */
/** @typedef {import("./editor/draft.js").Draft} Draft */

const MOST_IN_CLASSIC = 8; // The deck has cards for no more.
const MOST_IN_HOLDEM = 12;
const HARDEST = 5;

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

/** @param {number} docks @param {number} flags @param {Options} options */
export const size = (docks, flags, options) =>
  t("rally-course-size", { players: span(playerRange(options, mostPlayers(docks, options.variant))), flags });

/** @param {Wire.Rally.Measure} measured */
function difficultyLine({ difficulty }) {
  const pips = Array.from({ length: HARDEST }, (_, pip) =>
    h("i", { class: pip < Math.round(difficulty) ? "on" : "" }),
  );
  return h(
    "span",
    null,
    t("rally-course-difficulty", { difficulty }),
    " ",
    h("span", { class: "difficulty" }, pips),
  );
}

/** @param {Summary} course @param {Options} options */
export function facts(course, options) {
  const most = mostPlayers(course.docks, options.variant);
  const inHoldem = mostPlayers(course.docks, "holdem");
  const race = gameOf(options) === "race"; // Lengths are measured in races.
  const lengths = lengthsAt(course, options);
  const cap = Number(options.turn_cap ?? Infinity);
  const minutes = span(lengths.map((length) => length.minutes * Math.min(1, cap / length.turns)));
  const turns = span(lengths.map((length) => Math.min(cap, length.turns)));
  const roughly =
    course.measured?.turns && !options.team_game && !options.superbot
      ? t("rally-course-length.roughly", { turns: Math.min(cap, course.measured.turns) })
      : t("rally-course-length.unknown");
  return h(
    "span",
    { class: "course-facts" },
    h("span", null, size(course.docks, course.flags, options)),
    race && most < inHoldem && h("span", null, t("rally-course-in-holdem", { players: inHoldem })),
    course.measured && difficultyLine(course.measured),
    race && h("span", null, lengths.length ? t("rally-course-length", { minutes, turns }) : roughly),
  );
}

/** What a player would not expect of the variants here. @param {Rally.Course} course @param {Wire.Rally.MovingParts} parts @param {Options} options */
export function surprises(course, { flags, riding, boards }, options) {
  const moved = flags.some((flag, index) => !sameCell(flag, course.flags[index]));
  return [
    options.moving_targets && moved && t("rally-course-flags-on-belts"),
    options.moving_targets && !riding && t("rally-course-no-flag-moves"),
    options.moving_targets &&
      riding > 0 &&
      riding < flags.length &&
      t("rally-course-some-flags-move", { riding, flags: flags.length }),
    options.rotating_boards && !boards.length && t("rally-course-no-board-turns"),
  ].flatMap((line) => (line ? [h("small", { class: "notice" }, line)] : []));
}

/** A draft as the server takes it. @param {Draft} draft */
const courseOf = ({ comments, ...course }) => course;

/** Drafts never change, so none is checked twice. @type {WeakMap<Draft, Wire.Rally.Check>} */
const known = new WeakMap();

/** @param {Draft} draft @param {AbortSignal} [signal] */
export async function checked(draft, signal) {
  /** @type {Wire.Rally.Check} */
  const check =
    known.get(draft) ?? (await (await respond("rally/check", courseOf(draft), { signal })).json());
  known.set(draft, check);
  return check;
}

/** Null if the draft has a fault. @param {Draft} draft @returns {Promise<Wire.Rally.Measure | null>} */
export const measure = (draft) => request("rally/measure", courseOf(draft));

/** A team game may need no flags or docks. The table refuses a course that it cannot use. @param {Wire.Rally.Finding[]} faults @param {Options} options */
export const faultsAt = (faults, options) =>
  faults.filter(({ code }) => !(options.team_game && ["too_few_docks", "flag_count"].includes(code)));

/** @param {Rally.Course} course @param {Wire.Rally.Measure | null} measured @returns {Summary} */
export const summaryOf = ({ name, about, docks, flags }, measured) => ({
  name,
  about,
  docks: docks.length,
  flags: flags.length,
  lengths: [],
  measured,
});

/** The course in a file, and the faults that make it unplayable. Throws if it is no course. @param {string} text */
export async function examine(text) {
  /** @type {Rally.Course} */
  const course = await request("rally/read", new Blob([text]));
  return { course, faults: (await checked(course)).faults };
}
