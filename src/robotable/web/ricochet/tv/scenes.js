// The rules of Ricochet Robots as short scenes, played by the real rule on a small board.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { avatar, paintOf } from "../../shell/robot.js";
import { hourglass } from "../../shell/tv/countdown.js";
import { Board } from "../board.js";
import { badgeOf } from "../pieces.js";
import { slidesOf } from "../slide.js";

/** @type {Ricochet.Destination} */
const CHIP = { at: [4, 1], color: "red", symbol: "triangle" };
/** @type {Ricochet.Robots} */
const START = { red: [0, 3], green: [2, 0], blue: [5, 1] };
/** @type {Ricochet.Board} */
const BOARD = {
  width: 7,
  height: 4,
  walls: [
    [4, 1, "N"],
    [4, 1, "W"],
  ],
  blocked: [],
  barriers: [],
};
/** @type {Ricochet.Board} */
const WITH_BARRIER = { ...BOARD, barriers: [[4, 3, "/", "green"]] };
const SHORTEST = "blue S, red E, red N";
/** A player's robot, and their bid. */
const BIDS = [
  [1, 7],
  [3, 5],
  [2, 3],
];
const RUNGS = [3, 4, 5];

/** Frame 0 is the start, and each other frame is a slide. @param {string} caption @param {string} route @param {Ricochet.Board} [board] @param {(arrived: boolean, moves: number) => Children} [aside] @returns {RuleScene} */
function routeScene(caption, route, board = BOARD, aside) {
  const moves = /** @type {Ricochet.Move[]} */ (route.split(", ").map((move) => move.split(" ")));
  const slides = slidesOf({ ...board, robots: START }, moves);
  return {
    caption,
    frames: slides.length + 1,
    draw: (frame) => [
      h(
        "div",
        { class: "board" },
        h(Board, {
          board,
          destinations: [],
          scene: { chip: CHIP, start: START, slides: slides.slice(0, frame) },
        }),
      ),
      aside?.(frame === slides.length, frame),
    ],
  };
}

/** The player who makes the route, and then holds the chip. @param {boolean} arrived @param {number} moves */
const winner = (arrived, moves) =>
  h(
    "div",
    { class: "scene-player" },
    arrived ? badgeOf(CHIP) : h("b", null, moves),
    avatar(2, arrived ? "happy" : undefined),
  );

/** @param {string} caption @returns {RuleScene} */
const biddingScene = (caption) => ({
  caption,
  frames: BIDS.length + 2,
  draw: (frame) =>
    h(
      "div",
      { class: "scene-bids" },
      hourglass(1 - frame / (BIDS.length + 2)),
      BIDS.map(([robot, moves], index) =>
        h(
          "div",
          { class: "scene-player", style: paintOf(robot) },
          index < frame && h("b", { class: index + 1 === Math.min(frame, BIDS.length) ? "best" : "" }, moves),
          avatar(
            robot,
            index + 1 === Math.min(frame, BIDS.length) ? "happy" : index < frame ? "sad" : undefined,
          ),
        ),
      ),
    ),
});

/** @param {string} caption @returns {RuleScene} */
const climbingScene = (caption) => ({
  caption,
  frames: RUNGS.length,
  draw: (frame) =>
    h(
      "div",
      { class: "scene-steps" },
      RUNGS.map((level, step) =>
        h(
          "div",
          { style: { "--step": String(step) } },
          step === frame && avatar(2, "happy"),
          step < frame && badgeOf(CHIP),
          h("b", null, step > 0 && icon("N"), level),
        ),
      ),
    ),
});

/** @param {Options} options @returns {RuleScene[]} */
function modeScenes({ mode, together }) {
  if (mode === "ladder")
    return [
      routeScene(t("ricochet-tv-rule.own-chip"), SHORTEST, BOARD, winner),
      climbingScene(t("ricochet-tv-rule.climb")),
      ...(together ? [climbingScene(t("ricochet-tv-rule.together"))] : []),
    ];
  const bidding = mode === "classic";
  return [
    biddingScene(bidding ? t("ricochet-tv-rule.bid") : t("ricochet-tv-rule.try")),
    routeScene(
      bidding ? t("ricochet-tv-rule.show") : t("ricochet-tv-rule.shortest"),
      SHORTEST,
      BOARD,
      winner,
    ),
  ];
}

/** @param {Options} options @returns {RuleScene[]} */
export const scenes = (options) => [
  routeScene(t("ricochet-tv-rule.slide"), "red E, red N, red W"),
  routeScene(t("ricochet-tv-rule.goal"), SHORTEST),
  ...(options.barriers ? [routeScene(t("ricochet-tv-rule.barriers"), "red E", WITH_BARRIER)] : []),
  ...(options.must_ricochet ? [routeScene(t("ricochet-tv-rule.must-ricochet"), SHORTEST)] : []),
  ...modeScenes(options),
];
