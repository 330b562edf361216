// What a cell is, in words.
import { DIRECTIONS, ahead, sameCell, walled } from "../shell/grid.js";
import { COMPASS, counted, listed, namer } from "../shell/words.js";
import { cardName } from "./cards.js";
import { beamCells, onCourse } from "./course.js";
import { standingOf } from "./robots.js";

/** A phone's roster has room for only one priority number, so the rest are told here. @param {Rally.Figure} robot */
function faceUp({ registers, played }) {
  const cards = registers.flatMap((face, index) => {
    const card = typeof face === "number" ? face : played?.[index];
    return card ? [`${cardName(card)} (${card}) in register ${index + 1}`] : [];
  });
  return cards.length ? ` Cards and their priorities: ${listed(cards, 5)}.` : "";
}

/** @param {Rally.Course} course @param {Rally.Figure[]} robots @param {string[]} names @param {Cell} cell @param {Options} [variants] */
export function explain(course, robots, names, cell, variants = {}) {
  /** @template {import("../shell/grid.js").Placed} T @param {T[]} elements */
  const here = (elements) => elements.filter((element) => sameCell(element, cell));
  const name = namer(names);
  const walls = DIRECTIONS.filter((way) => walled(course.walls, cell, way));
  const edges = DIRECTIONS.filter((way) => !walls.includes(way) && !onCourse(course, ahead(cell, way)));
  const standing = standingOf(robots).filter((robot) => sameCell(robot.at, cell));
  const archived = robots.filter((robot) => robot.lives && sameCell(robot.archive, cell));
  /** @param {Direction[]} ways */
  const sides = (ways) =>
    listed(
      ways.map((way) => COMPASS[way]),
      4,
    );
  const reward = variants.option_world ? "draws an option card" : "repairs 1";
  const lives = (/** @type {Rally.Figure} */ robot) =>
    variants.unlimited_lives ? "" : ` and ${counted(robot.lives, "life", "lives")}`;
  const load = variants.moving_targets ? "a robot or a flag" : "a robot";
  const lines = [
    ...standing.map(
      (robot) =>
        `${name(robot.seat)}, facing ${COMPASS[robot.facing]}, with ${robot.damage} damage${lives(robot)}.${faceUp(robot)}`,
    ),
    ...here(course.flags).map(
      (flag) =>
        `Flag ${course.flags.indexOf(flag) + 1}: end a register here, in order. Ending the turn here ${reward}.`,
    ),
    ...here(course.pits).map(() => "Pit: a robot that enters is destroyed."),
    ...here(course.belts).map(
      (belt) => `Belt: carries ${load} one cell ${COMPASS[belt[2]]} after each register. A bend turns it.`,
    ),
    ...here(course.express).map(
      (belt) =>
        `Express belt: carries ${load} ${COMPASS[belt[2]]}, two cells each register. A bend turns it.`,
    ),
    ...here(course.gears).map((gear) => `Gear: turns a robot ${gear[2]} after each register.`),
    ...here(course.pushers).map(
      (pusher) =>
        `Pusher: shoves a robot ${COMPASS[pusher[2]]} in registers ${listed(pusher[3].map(String), 5)}.`,
    ),
    ...here([...course.repairs, ...course.upgrades]).map(
      () => `Repair site: saves your place. Ending the turn here ${reward}.`,
    ),
    ...here(course.upgrades).map(() =>
      variants.option_world
        ? "The hammer draws a second."
        : "It also earns an option card, if the table plays with them.",
    ),
    ...course.lasers
      .filter((laser) => here(beamCells(course, laser)).length)
      .map((laser) => `Laser: ${laser[3]} damage to the first robot in it after each register.`),
    archived.length ? `${listed(archived.map((robot) => name(robot.seat)))} would re-enter here.` : "",
    walls.length ? `Wall to the ${sides(walls)}.` : "",
    edges.length ? `Open edge to the ${sides(edges)}: a robot that crosses it is destroyed.` : "",
  ];
  return lines.filter(Boolean).join(" ") || "Plain floor.";
}
