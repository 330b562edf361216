// Everyone's robot on the ladder. A small table has a ladder each, and a crowd shares one.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { onCell } from "../../shell/grid.js";
import { icon } from "../../shell/icons.js";
import { avatar, paintOf } from "../../shell/robot.js";
import { destinationShape, picture } from "../pieces.js";
import { Standings, chipCount } from "../standings.js";
import { Strip } from "../strip.js";

const MOST_LADDERS = 8;
const LARGE_CROWD = 24;
export const LOWEST_LEVEL = 2;
const FEWEST_RUNGS = 7;
const HOLDERS_DRAWN = 3;

/**
 * @typedef {import("../standings.js").Line & {robot: number, level: number, step: number, solved: boolean,
 *   chip?: Ricochet.Destination}} Climber  `step` is how their level has just moved
 */

/** Best first. @param {Ricochet.Play} session @param {Ricochet.Ladder} ladder @returns {Climber[]} */
export function liveClimbers({ view, table, seat: own }, ladder) {
  return view.standings
    .filter((seat) => !table.seats[seat].left || view.chips[seat])
    .map((seat) => {
      const attempt = ladder.attempts.find((each) => each.seat === seat);
      return {
        seat,
        name: table.seats[seat].name,
        robot: table.seats[seat].robot,
        chips: view.chips[seat],
        level: ladder.levels[seat],
        step: attempt ? attempt.level - attempt.level_before : 0,
        solved: attempt ? attempt.won : view.solved.includes(seat),
        chip: ladder.chips.find(({ seats }) => seats.includes(seat))?.chip,
        own: seat === own,
        won: view.winners.includes(seat),
      };
    });
}

/**
 * Those who have played by this moment of a replay, or play its round.
 * @param {import("../standings.js").Line[]} lines @param {import("../story.js").Story} story
 * @param {Ricochet.Event[]} events @param {(seat: number) => number} robotOf @returns {Climber[]}
 */
export function replayedClimbers(lines, story, events, robotOf) {
  const rounds = events
    .filter((event) => event.type === "climbed")
    .filter(({ round }) => round <= story.round);
  const ended = story.climbed?.round === story.round;
  return lines.flatMap((line) => {
    const { seat } = line;
    const last = rounds.findLast(({ attempts }) => attempts.some((each) => each.seat === seat));
    const attempt = last?.attempts.find((each) => each.seat === seat);
    if (!attempt) return [];
    const current = last?.round === story.round;
    const dealt = story.dealt?.find(({ seats }) => seats.includes(seat));
    const found = story.bids.some((bid) => bid.seat === seat && bid.moves === dealt?.moves);
    return {
      ...line,
      robot: robotOf(seat),
      level: current && !ended ? attempt.level_before : attempt.level,
      step: current && ended ? attempt.level - attempt.level_before : 0,
      solved: ended ? current && attempt.won : found,
      chip: dealt?.chip,
    };
  });
}

/** @param {Climber} climber */
const mark = ({ step, solved, won }) =>
  won
    ? icon("trophy", t("ricochet-mark-winner"))
    : step
      ? icon(step > 0 ? "N" : "S", step > 0 ? t("ladder-mark.up") : t("ladder-mark.down"))
      : solved && icon("check", t("ladder-mark.solved"));

/** @param {Climber} climber */
const classOf = ({ own, solved, won }) => `${own ? "own" : ""} ${solved || won ? "solved" : ""}`;

/** @param {Climber[]} climbers */
function ladders(climbers) {
  const rungs = Math.max(FEWEST_RUNGS, ...climbers.map(({ level }) => level - LOWEST_LEVEL + 2));
  return h(
    "ol",
    { class: "ladders", style: { "--rungs": String(rungs), "--ladders": String(climbers.length) } },
    [...climbers]
      .sort((a, b) => a.seat - b.seat)
      .map((climber) =>
        h(
          "li",
          {
            key: climber.seat,
            class: classOf(climber),
            style: paintOf(climber.robot),
          },
          h(
            "div",
            { class: "rails", style: { "--rung": String(climber.level - LOWEST_LEVEL) } },
            h(
              "div",
              { class: "climber" },
              avatar(climber.robot),
              h(
                "b",
                { role: "img", "aria-label": t("ladder-level", { level: climber.level }) },
                climber.level,
              ),
              mark(climber),
            ),
          ),
          h("bdi", null, climber.name),
          h("p", null, chipCount(climber.chips), climber.chip && picture(destinationShape(climber.chip))),
        ),
      ),
  );
}

/** @param {Climber[]} climbers */
function sharedLadder(climbers) {
  const levels = [...new Set(climbers.map(({ level }) => level))].sort((a, b) => b - a);
  /** @param {Climber} climber */
  const entry = (climber) =>
    h(
      "li",
      { key: climber.seat, class: classOf(climber) },
      mark(climber) || avatar(climber.robot),
      h("bdi", null, climber.name),
      chipCount(climber.chips),
    );
  return h(
    "ol",
    { class: climbers.length > LARGE_CROWD ? "shared-ladder packed" : "shared-ladder" },
    levels.map((level) =>
      h(
        "li",
        { key: level },
        h("b", { role: "img", "aria-label": t("ladder-level", { level }) }, level),
        h("ul", null, climbers.filter((climber) => climber.level === level).map(entry)),
      ),
    ),
  );
}

/** @param {number} chips @param {number} goal @param {boolean} [brief] */
export const sharedGoal = (chips, goal, brief) =>
  h(
    "p",
    { class: "shared-goal", style: { "--share": `${Math.min(100, (100 * chips) / goal)}%` } },
    brief
      ? [icon("star"), `${chips}/${goal}`]
      : chips < goal
        ? t("ladder-together", { chips, goal })
        : t("ladder-together.reached", { chips, goal }),
  );

/** A chip that is solved is safe, though it is counted only when the round ends. @param {Climber[]} climbers */
export const chipsOf = (climbers) =>
  climbers.reduce((sum, { chips, chip, solved }) => sum + chips + (chip && solved ? 1 : 0), 0);

/** @param {Climber[]} climbers */
const linesOf = (climbers) =>
  climbers.map((climber) => ({
    ...climber,
    note: t("ladder-level.short", { level: climber.level }),
    done: climber.solved && !climber.won,
  }));

/** @param {{climbers: Climber[], goal?: number | null}} props */
export const ClimbersStrip = ({ climbers, goal }) => [
  h(Strip, { lines: linesOf(climbers) }),
  goal && sharedGoal(chipsOf(climbers), goal, true),
];

/** The ladders on a wide screen, and a list of names on a phone. @param {{climbers: Climber[], goal?: number | null}} props */
export function Climbers({ climbers, goal }) {
  return h(
    "div",
    { class: "climbers" },
    goal && sharedGoal(chipsOf(climbers), goal),
    h(Standings, { lines: linesOf(climbers) }),
    climbers.length > MOST_LADDERS ? sharedLadder(climbers) : ladders(climbers),
  );
}

/**
 * For a board that everyone sees: each chip in play, with the robots of some who hold it.
 * @param {Ricochet.DealtChip[]} chips @param {(seat: number) => number} robotOf
 */
export const chipMarks = (chips, robotOf) =>
  chips.map(({ chip, seats, moves }) => {
    // Two robots may be sent to one destination.
    const sharing = chips.filter((other) => String(other.chip.at) === String(chip.at));
    const place = sharing.findIndex((other) => other.moves === moves) - (sharing.length - 1) / 2;
    const drawn = seats.slice(0, HOLDERS_DRAWN);
    return h(
      "g",
      { key: moves, class: `dealt ${chip.color}`, transform: onCell(chip.at) },
      h(
        "g",
        { transform: sharing.length > 1 ? `translate(0 ${place * 48}) scale(0.6)` : undefined },
        h("circle", { r: 62 }),
        destinationShape(chip),
        drawn.map((seat, index) =>
          h("svg", { x: 26 + index * 34, y: -84, width: 64, height: 64 }, avatar(robotOf(seat))),
        ),
      ),
    );
  });
