// The options of a table, and the rules in brief.
import { optionRows } from "../shell/controls.js";

/** @param {number[]} values @returns {[number, string][]} */
const seconds = (values) => values.map((value) => [value, `${value} seconds`]);

/** @type {Choice[]} */
const CHOICES = [
  {
    key: "mode",
    label: "Mode",
    help: "Bid and then show, or all try routes on private boards.",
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

/** @param {SetupProps} props */
export const Setup = ({ options, change }) =>
  optionRows(
    CHOICES.filter(({ key }) => key !== "move_seconds" || options.mode === "classic"),
    options,
    change,
  );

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
  "Most chips wins.",
];
