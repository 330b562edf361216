// What a cell is, in words.
import { DIRECTIONS, ahead, sameCell, walled } from "../shell/grid.js";
import { COMPASS, counted, listed, namer } from "../shell/words.js";
import { cardName } from "./cards.js";
import { onCourse } from "./course.js";
import { elementsAt, siteReward } from "./elements.js";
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
  const lives = (/** @type {Rally.Figure} */ robot) =>
    variants.unlimited_lives ? "" : ` and ${counted(robot.lives, "life", "lives")}`;
  const lines = [
    ...standing.map(
      (robot) =>
        `${name(robot.seat)}, facing ${COMPASS[robot.facing]}, with ${robot.damage} damage${lives(robot)}.${faceUp(robot)}`,
    ),
    ...course.flags
      .filter((flag) => sameCell(flag, cell))
      .map(
        (flag) =>
          `Flag ${course.flags.indexOf(flag) + 1}: end a register here, in order. Ending the turn here ${siteReward(variants)}.`,
      ),
    ...elementsAt(course, cell).map(({ element, entry }) => element.explain(entry, variants)),
    archived.length ? `${listed(archived.map((robot) => name(robot.seat)))} would re-enter here.` : "",
    walls.length ? `Wall to the ${sides(walls)}.` : "",
    edges.length ? `Open edge to the ${sides(edges)}: a robot that crosses it is destroyed.` : "",
  ];
  return lines.filter(Boolean).join(" ") || "Plain floor.";
}
