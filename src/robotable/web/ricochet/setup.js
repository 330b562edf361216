// The options of a table, and the rules in brief.
import { h } from "preact";
import { OptionRow, optionRows } from "../shell/controls.js";
import { capital } from "../shell/words.js";
import { rangeText } from "./handicaps.js";

/** @param {number[]} values @returns {[number, string][]} */
const seconds = (values) => values.map((value) => [value, `${value} seconds`]);

/** @type {Choice[]} */
const CHOICES = [
  {
    key: "mode",
    label: "Mode",
    help: "Bid a number of moves. The lowest bidder then shows the route.",
    values: [
      ["classic", "Bidding"],
      ["race", "Race"],
      ["solo", "Alone"],
    ],
  },
  {
    key: "chips_to_win",
    label: "Length",
    help: "The short game is won at 8, 6 or 5 chips with 2, 3 or 4 players.",
    values: [
      [null, "All 17 chips"],
      ["short", "Short game"],
      [1, "First to 1"],
      [2, "First to 2"],
      [3, "First to 3"],
      [5, "First to 5"],
      [8, "First to 8"],
    ],
  },
  { key: "catch_up", label: "Catch-up", help: "In a tie, the player with fewer chips goes first." },
  { key: "par", label: "Par", help: "Whoever leads by two chips needs the shortest possible route." },
  {
    key: "hourglass",
    label: "Hourglass",
    help: "How long the others have after the first bid.",
    values: seconds([15, 30, 45, 60, 90, 120, 300]),
  },
  {
    key: "move_seconds",
    label: "Time for each move",
    help: "While a route is shown. It keeps bids honest.",
    values: seconds([5, 8, 15, 30]),
  },
  { key: "black_robot", label: "Black robot", help: "A fifth robot, with no destination of its own." },
  { key: "barriers", label: "Barriers", help: "Diagonals turn every robot but the one of their colour." },
  { key: "must_ricochet", label: "Must ricochet", help: "The robot that scores must have turned a corner." },
];

export const ruleChoices = CHOICES.filter(({ key }) => key === "barriers" || key === "must_ricochet");

/** @type {Record<string, string[]>} */
const UNUSED = { race: ["move_seconds"], solo: ["move_seconds", "catch_up", "par"] };

/** Where nobody bids, these replace the help above. @type {Record<string, Record<string, string>>} */
const HELP = {
  race: {
    mode: "Everyone tries routes on their own board. Every route scores.",
    hourglass: "How long the others have after the first route is found.",
  },
  solo: {
    mode: "Find the shortest route before time runs out.",
    hourglass: "How long you have for each chip.",
  },
};

const RANGES = [
  [null, null],
  [2, 4],
  [5, 7],
  [8, 10],
  [11, null],
].map(([optimum_min, optimum_max]) => ({ optimum_min, optimum_max }));

/** @param {Options} options */
const rangeLabel = (options) => capital(rangeText(options) || "any");

/** One choice that sets two options. @param {SetupProps} props */
const RangeRow = ({ options, change }) =>
  h(OptionRow, {
    choice: {
      key: "range",
      label: "Difficulty",
      help: "The length of each chip’s shortest route.",
      values: RANGES.map(rangeLabel).map((label) => /** @type {[string, string]} */ ([label, label])),
    },
    value: rangeLabel(options),
    change:
      change &&
      ((/** @type {string} */ label) =>
        change({ ...options, ...RANGES.find((range) => rangeLabel(range) === label) })),
  });

/** @param {SetupProps} props */
export function Setup({ options, change }) {
  const used = CHOICES.filter(({ key }) => !UNUSED[String(options.mode)]?.includes(key));
  const choices = used.map((choice) => ({
    ...choice,
    help: HELP[String(options.mode)]?.[choice.key] ?? choice.help,
  }));
  const [mode, length, ...rest] = optionRows(choices, options, change);
  return [mode, length, h(RangeRow, { key: "range", options, change }), ...rest];
}

/** @param {Options} options */
export const howToPlay = (options) => [
  "Each round lights up a destination. The robot of its colour must stop on it; any robot will do for the swirl.",
  "A robot slides until a wall or another robot stops it. Move any of them, in any order, to make blockers.",
  ...(options.barriers
    ? ["A diagonal barrier turns every robot but its own colour. No robot may stop on one."]
    : []),
  ...(options.must_ricochet ? ["The robot that scores must have moved both across and up or down."] : []),
  ...(options.mode === "classic"
    ? [
        "Find a route in your head, and tap its number of moves. The first bid turns the hourglass; you may still bid lower.",
        "The lowest bidder shows the route: pick a robot, then swipe or use the arrows. If it works, they take the chip.",
      ]
    : [
        "Try routes on your own board: pick a robot, then swipe or use the arrows. When the hourglass is out, the shortest takes the chip.",
      ]),
  ...(options.mode === "race" ? ["Every route scores a point, and the shortest possible two."] : []),
  ...(options.catch_up && options.mode !== "solo"
    ? ["Catch-up: in a tie, the player with fewer chips goes first."]
    : []),
  ...(options.par && options.mode !== "solo"
    ? ["Par: whoever leads everyone by two chips takes a chip only with the shortest possible route."]
    : []),
  "Most chips wins.",
];
