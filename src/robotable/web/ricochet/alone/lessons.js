// The lessons. Each has an example to watch, and then a task. Their words are in the catalogue.
import { robotsAfter, slide } from "../slide.js";

/** @typedef {{puzzle: Ricochet.Puzzle, route: Ricochet.Slide[]}} Exercise  `route` is a shortest one */
/**
 * @typedef {object} Lesson
 * @property {string} id  its message is `alone-lesson-<id>`
 * @property {string} savedAs  the key under which devices keep an unfinished attempt, so it must not change
 * @property {Exercise} example
 * @property {Exercise} task
 * @property {number} [rivalBid]
 */

/**
 * @param {Ricochet.Robots} robots @param {Ricochet.Color | "any"} color @param {Cell} at
 * @param {Wall[]} walls @param {string} moves @returns {Exercise}
 */
function exercise(robots, color, at, walls, moves) {
  const board = { width: 6, height: 6, walls, blocked: [], barriers: [] };
  /** @type {Ricochet.Slide[]} */
  const route = [];
  for (const move of moves.split(", ")) {
    const made = slide(board, robotsAfter(robots, route), /** @type {Ricochet.Move} */ (move.split(" ")));
    if (made) route.push(made);
  }
  return { puzzle: { ...board, robots, target: { at, color }, must_ricochet: false }, route };
}

// prettier-ignore
/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "slide",
    savedAs: "Slide",
    example: exercise({ red: [0, 2] }, "red", [3, 2], [[3, 2, "E"]], "red E"),
    task: exercise({ green: [4, 5] }, "green", [4, 1], [[4, 1, "N"]], "green N"),
  },
  {
    id: "bounce",
    savedAs: "Bounce",
    example: exercise({ blue: [0, 4] }, "blue", [3, 1], [[3, 4, "E"], [3, 1, "N"]], "blue E, blue N"),
    task: exercise({ yellow: [0, 0] }, "yellow", [2, 3], [[4, 0, "E"], [4, 3, "S"], [2, 3, "W"]],
      "yellow E, yellow S, yellow W"),
  },
  {
    id: "blocker",
    savedAs: "Use a blocker",
    example: exercise({ red: [0, 0], blue: [4, 3] }, "red", [3, 3], [[0, 3, "S"]], "red S, red E"),
    task: exercise({ green: [5, 5], red: [2, 1] }, "green", [2, 2], [[2, 5, "W"]], "green W, green N"),
  },
  {
    id: "move-blocker",
    savedAs: "Move the blocker first",
    example: exercise({ red: [0, 3], blue: [4, 0] }, "red", [3, 3], [[4, 3, "S"]], "blue S, red E"),
    task: exercise({ yellow: [2, 5], green: [5, 4] }, "yellow", [2, 2], [[5, 1, "N"], [2, 1, "W"]],
      "green N, green W, yellow N"),
  },
  {
    id: "swirl",
    savedAs: "The multi-coloured chip",
    example: exercise({ red: [3, 2], black: [0, 4] }, "any", [4, 1], [[4, 1, "N"], [4, 1, "E"], [4, 4, "E"]],
      "black E, black N"),
    task: exercise({ red: [2, 3], blue: [5, 0], black: [3, 1] }, "any", [1, 4],
      [[1, 4, "S"], [1, 4, "W"], [5, 4, "S"]], "blue S, blue W"),
  },
  {
    id: "bid",
    savedAs: "Bid and demonstrate",
    example: exercise({ green: [5, 0], yellow: [1, 0] }, "green", [2, 3], [[5, 3, "S"], [1, 3, "S"]],
      "yellow S, green S, green W"),
    task: exercise({ red: [0, 0], blue: [5, 5] }, "red", [3, 2], [[0, 2, "S"], [4, 5, "W"], [4, 2, "N"]],
      "blue W, blue N, red S, red E"),
    rivalBid: 6,
  },
];
