// The rules of RoboRally as short scenes on a small course.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { avatar } from "../../shell/robot.js";
import { Board } from "../board.js";
import { gameOf, gamePitch } from "../teams/games.js";
import { flopCards, theButton, tvCard } from "./cards.js";

const [MOVE_1, MOVE_2, MOVE_3, LEFT, RIGHT, BACK] = [520, 700, 810, 130, 240, 450];
const FLOP = [MOVE_2, LEFT, BACK, RIGHT];
const ROBOTS = [1, 0]; // By seat.

/** @type {Rally.Course} */
const FLOOR = {
  name: "",
  about: "",
  width: 7,
  height: 3,
  boards: [],
  docks: [],
  gaps: [],
  walls: [],
  flags: [],
  pits: [],
  belts: [],
  express: [],
  gears: [],
  pushers: [],
  lasers: [],
  crushers: [],
  trap_doors: [],
  repairs: [],
  upgrades: [],
};

/** A robot, written as its column, row and facing, such as "01E". An "x" follows if it is destroyed. @param {string} pose @param {number} seat @returns {Rally.Figure} */
const figure = ([x, y, facing, lost], seat) => ({
  seat,
  at: [+x, +y],
  archive: [+x, +y],
  facing: /** @type {Direction} */ (facing),
  condition: lost ? "destroyed" : "running",
  damage: 0,
  lives: 3,
  flags: 0,
  place: 0,
  locked: 0,
  ...{
    announced: false,
    controller: null,
    role: null,
    registers: [],
    locks: [],
    pairs: [],
    options: [],
    played: [],
  },
});

/**
 * @typedef {object} Script
 * @property {string[]} poses  for each frame, those of its robots
 * @property {Partial<Rally.Course>} [course]
 * @property {Record<number, Partial<Rally.Beat>>} [beats]  by frame
 * @property {(robot: Rally.Figure, frame: number) => Partial<Rally.Figure>} [more]
 * @property {Options} [variants]
 * @property {(frame: number) => Children} [cards]  drawn under the course
 * @property {number} [still]
 */

/** @param {string} caption @param {Script} script @returns {RuleScene} */
function scene(caption, { poses, course: elements, beats = {}, more, variants, cards, still }) {
  const course = { ...FLOOR, ...elements, name: caption };
  /** @param {number} frame */
  const robotsAt = (frame) =>
    poses[frame]
      .split(" ")
      .map(figure)
      .map((robot) => ({ ...robot, ...more?.(robot, frame) }));
  /** @param {number} frame */
  const draw = (frame) => {
    const robots = robotsAt(frame);
    /** @type {Rally.Beat | undefined} */
    const beat = !frame
      ? undefined
      : {
          type: "card",
          seconds: 1,
          register: frame,
          robots,
          hits: [],
          seat: null,
          card: null,
          option: null,
          shift: null,
          drive: null,
          together: false,
          ...beats[frame],
        };
    const before = robotsAt(Math.max(0, frame - 1));
    const looks = Object.fromEntries(
      robots.map(({ seat, role }) => [seat, { robot: ROBOTS[seat], label: "", team: role?.team ?? null }]),
    );
    // Where each robot has been, so that a still picture tells as much. A trail would hide a flag's number.
    const marks = (course.flags.length ? [] : robots).map(({ seat, at, facing }) => {
      const trail = poses.slice(0, frame + 1).map((_, past) => robotsAt(past)[seat].at);
      return { seat, at, facing, trail, label: "", hidden: true };
    });
    const shown = { course, turn: 1, register: 0, flop: [], button: null, robots, before, beat, variants };
    return [
      h("div", { class: "board" }, h(Board, { course, scene: shown, looks, names: [], marks })),
      cards && h("div", { class: "scene-cards" }, cards(frame)),
    ];
  };
  return { caption, frames: poses.length, still, draw };
}

/** @param {Partial<Wire.Rally.Role>} role @returns {Wire.Rally.Role} */
const roleOf = (role) => ({
  team: null,
  holds: [],
  home: null,
  superbot: false,
  attackers: [],
  off: null,
  ...role,
});

/** A laser's hit. @param {Cell} source @param {number | null} shooter @param {number} target @returns {Partial<Rally.Beat>} */
const shot = (source, shooter, target) => ({
  type: "lasers",
  hits: [{ source, shooter, target, damage: 1, option: null }],
});

/** @type {Partial<Rally.Beat>} */
const BELTS = { type: "belts" };

/** @type {Script} */
const RACE = {
  course: { flags: [[3, 2], [6, 0]] }, // prettier-ignore
  poses: ["02E", "32E", "32N", "30N", "30E", "60E"],
  beats: { 1: { type: "touch" }, 5: { type: "touch" } },
  more: (_, frame) => ({ flags: frame < 1 ? 0 : frame < 5 ? 1 : 2 }),
  still: 4,
};

/** @param {Script["more"]} more @returns {Script} */
const duel = (more) => ({
  poses: ["02N 51N", "01N 51N", "01E 51N", "01E 51N", "01E 51Nx", "01E 51Nx"],
  beats: { 3: shot([0, 1], 0, 1), 4: shot([0, 1], 0, 1) },
  more,
  still: 3,
});

/** How each game is won. @type {Record<string, Script>} */
const GOALS = {
  race: RACE,
  all_for_one: { ...RACE, more: () => ({ role: roleOf({ team: 0 }) }) },
  tandem: {
    ...RACE,
    poses: ["02E 62N", "32E 62N", "32E 60N"],
    still: 0,
    more: () => ({ role: roleOf({ team: 0 }) }),
  },
  toggle_boggle: {
    ...RACE,
    course: { flags: [[3, 2], [6, 0], [3, 0]] }, // prettier-ignore
    more: (_, frame) => ({ role: roleOf({ team: 0, holds: [0, 2, 1].slice(0, (frame + 1) >> 1) }) }),
    still: 0,
  },
  capture_the_flag: {
    course: { flags: [[0, 0], [6, 1]] }, // prettier-ignore
    poses: ["01E 52W", "31E 52W", "61E 52W", "61W 52W", "31W 52W", "01W 52W"],
    more: ({ seat }, frame) => {
      const holds = !seat && frame > 1 ? [1] : [];
      return { flags: holds.length, role: roleOf({ team: seat, home: seat, holds }) };
    },
    still: 4,
  },
  war_zone: duel(({ seat }) => ({ role: roleOf({ team: seat }) })),
  superbot: duel(({ seat }, frame) => ({ role: roleOf({ superbot: seat === (frame < 5 ? 1 : 0) }) })),
};

const PROGRAM = [MOVE_2, LEFT, MOVE_1, RIGHT, MOVE_3];
/** @type {Script} */
const DRIVE = { poses: ["02E", "22E", "22N", "21N", "21E", "51E"] };

/** The five cards, each turned up as it runs. @param {number[]} open  the registers left for the flop @param {number} frame */
const registers = (open, frame) =>
  PROGRAM.map((card, index) =>
    tvCard(
      open.includes(index) && (index >= frame || frame === PROGRAM.length)
        ? "open"
        : index < frame
          ? card
          : "hidden",
      {
        now: index + 1 === frame,
      },
    ),
  );

const holdemScenes = () => [
  scene(t("rally-tv-rule.flop"), {
    ...DRIVE,
    cards: (frame) => [
      registers([1, 3], frame),
      flopCards(FLOP, (card) => frame > 1 && card === PROGRAM[frame - 1]),
    ],
  }),
  scene(t("rally-tv-rule.button"), {
    poses: ["00E 02E", "20E 02E", "20E 22E"],
    cards: (frame) => [
      theButton(),
      avatar(ROBOTS[0]),
      flopCards(FLOP, (card) => frame > 0 && card === MOVE_2),
    ],
    still: 1,
  }),
  scene(t("rally-tv-rule.trump"), {
    course: { pits: [[6, 1]] },
    poses: ["31E 01E", "31E 01E", "41E 31E", "61Ex 31E"],
    beats: { 2: { seat: 1 } },
    cards: (frame) => [
      avatar(ROBOTS[0], frame > 2 ? "sad" : undefined),
      flopCards([MOVE_2], () => frame !== 1 && frame !== 2),
      avatar(ROBOTS[1], frame ? "happy" : undefined),
      tvCard(frame ? MOVE_3 : "hidden", { now: frame === 1 || frame === 2 }),
    ],
    still: 2,
  }),
];

/** @param {Options} options @returns {RuleScene[]} */
export function scenes(options) {
  const game = gameOf(options);
  const variants = { team_game: options.team_game, superbot: options.superbot };
  return [
    scene(game === "race" ? t("rally-tv-rule.flags") : gamePitch(game), { ...GOALS[game], variants }),
    ...(options.variant === "holdem"
      ? holdemScenes()
      : [scene(t("rally-tv-rule.program"), { ...DRIVE, cards: (frame) => registers([], frame) })]),
    scene(t("rally-tv-rule.factory"), {
      course: {
        belts: [1, 2, 3].map((x) => [x, 1, "E"]),
        gears: [[4, 1, "right"]],
        lasers: [[4, 0, "S", 1]],
        walls: [[4, 0, "N"], [4, 2, "S"]], // prettier-ignore
      },
      poses: ["11N", "21N", "31N", "41N", "41E", "41E"],
      beats: { 1: BELTS, 2: BELTS, 3: BELTS, 4: { type: "gears" }, 5: shot([4, 0], null, 0) },
    }),
    scene(t("rally-tv-rule.push"), {
      course: { pits: [[5, 1]] },
      poses: ["01E 31N", "21E 31N", "31E 41N", "41E 51Nx"],
      beats: { 2: { seat: 0 }, 3: { seat: 0 } },
      still: 2,
    }),
  ];
}
