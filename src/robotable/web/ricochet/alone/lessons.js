// The lessons. Each has an example, with a caption before its first move and after each, and then a task.
import { robotsAfter, slide } from "../slide.js";

/** @typedef {{puzzle: Ricochet.Puzzle, route: Ricochet.Slide[]}} Exercise  `route` is a shortest one */
/** @typedef {{title: string, example: Exercise, captions: string[], task: Exercise, tip: string, rivalBid?: number}} Lesson */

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
    title: "Slide",
    example: exercise({ red: [0, 2] }, "red", [3, 2], [[3, 2, "E"]], "red E"),
    captions: [
      "The red robot must stop on the red destination.",
      "Robots have no brakes. One slides until something stops it, and that is one move.",
    ],
    task: exercise({ green: [4, 5] }, "green", [4, 1], [[4, 1, "N"]], "green N"),
    tip: "Swipe the way it should go, or use an arrow.",
  },
  {
    title: "Bounce",
    example: exercise({ blue: [0, 4] }, "blue", [3, 1], [[3, 4, "E"], [3, 1, "N"]], "blue E, blue N"),
    captions: [
      "Blue is not in line with its destination.",
      "So it slides to a wall that is in line…",
      "…and sets off again. Two slides are two moves.",
    ],
    task: exercise({ yellow: [0, 0] }, "yellow", [2, 3], [[4, 0, "E"], [4, 3, "S"], [2, 3, "W"]],
      "yellow E, yellow S, yellow W"),
    tip: "Go from wall to wall. The rim is a wall too.",
  },
  {
    title: "Use a blocker",
    example: exercise({ red: [0, 0], blue: [4, 3] }, "red", [3, 3], [[0, 3, "S"]], "red S, red E"),
    captions: [
      "No wall would stop red on its destination.",
      "But blue stands just behind it…",
      "…and a robot stops another as well as a wall does.",
    ],
    task: exercise({ green: [5, 5], red: [2, 1] }, "green", [2, 2], [[2, 5, "W"]], "green W, green N"),
    tip: "From which side would red stop green?",
  },
  {
    title: "Move the blocker first",
    example: exercise({ red: [0, 3], blue: [4, 0] }, "red", [3, 3], [[4, 3, "S"]], "blue S, red E"),
    captions: [
      "Red would slide straight over its destination.",
      "You may move any robot, in any order. Blue goes first…",
      "…and stops red. The moves of all robots count: two.",
    ],
    task: exercise({ yellow: [2, 5], green: [5, 4] }, "yellow", [2, 2], [[5, 1, "N"], [2, 1, "W"]],
      "green N, green W, yellow N"),
    tip: "Tap green to pick it, and park it just behind the destination.",
  },
  {
    title: "The multi-coloured chip",
    example: exercise({ red: [3, 2], black: [0, 4] }, "any", [4, 1], [[4, 1, "N"], [4, 1, "E"], [4, 4, "E"]],
      "black E, black N"),
    captions: [
      "Any robot may take the swirl. Red is nearest…",
      "…but black has the shorter way.",
      "This is the only chip that black can take.",
    ],
    task: exercise({ red: [2, 3], blue: [5, 0], black: [3, 1] }, "any", [1, 4],
      [[1, 4, "S"], [1, 4, "W"], [5, 4, "S"]], "blue S, blue W"),
    tip: "Look at every robot. Which gets there soonest?",
  },
  {
    title: "Bid and demonstrate",
    example: exercise({ green: [5, 0], yellow: [1, 0] }, "green", [2, 3], [[5, 3, "S"], [1, 3, "S"]],
      "yellow S, green S, green W"),
    captions: [
      "At a table you find a route in your head, and bid its moves. Bo bids 6, then Ada 3.",
      "When the hourglass is out, the lowest bidder shows the route. One…",
      "…two…",
      "…three: Ada takes the chip. Had she failed, Bo would have had his turn.",
    ],
    task: exercise({ red: [0, 0], blue: [5, 5] }, "red", [3, 2], [[0, 2, "S"], [4, 5, "W"], [4, 2, "N"]],
      "blue W, blue N, red S, red E"),
    tip: "Count the moves in your head, blocker and all. Then tap that number.",
    rivalBid: 6,
  },
];
