// What a cell is, in words.
import { t } from "../shell/catalogues.js";
import { DIRECTIONS, ahead, sameCell, walled } from "../shell/grid.js";
import { inSequence, listed, namer } from "../shell/words.js";
import { cardName } from "./cards.js";
import { onCourse } from "./course.js";
import { elementsAt, siteReward } from "./elements.js";
import { standingOf } from "./robots.js";
import { isUnplaced } from "./teams/state.js";
import { explainFlag, explainHome, explainRole } from "./teams/words.js";

/** A phone's roster has room for only one priority number, so the rest are told here. @param {Rally.Figure} robot */
function faceUp({ registers, played }) {
  const cards = registers.flatMap((face, index) => {
    const card = typeof face === "number" ? face : played?.[index];
    return card ? [t("rally-cell-card", { card: cardName(card), priority: card, register: index + 1 })] : [];
  });
  return cards.length ? t("rally-cell-cards", { cards: listed(cards, 5) }) : "";
}

/** @param {Rally.Course} course @param {Rally.Figure[]} robots @param {string[]} names @param {Cell} cell @param {Options} [variants] @param {Rally.Scene["homes"]} [homes] */
export function explain(course, robots, names, cell, variants = {}, homes = []) {
  const position = { course, robots, variants, homes };
  const name = namer(names);
  const walls = DIRECTIONS.filter((way) => walled(course.walls, cell, way));
  const edges = DIRECTIONS.filter((way) => !walls.includes(way) && !onCourse(course, ahead(cell, way)));
  const standing = standingOf(robots).filter((robot) => sameCell(robot.at, cell));
  const archived = robots.filter(
    (robot) => robot.lives && !isUnplaced(robot) && sameCell(robot.archive, cell),
  );
  /** @param {Direction[]} ways */
  const sides = (ways) =>
    listed(
      ways.map((way) => t("rally-cell-way", { way })),
      4,
    );
  /** @param {Rally.Figure} robot */
  const condition = ({ seat, facing, damage, lives }) => {
    const values = { name: name(seat), way: facing, damage, lives };
    return variants.unlimited_lives ? t("rally-cell-robot", values) : t("rally-cell-robot-and-lives", values);
  };
  const returning = archived.map((robot) => name(robot.seat));
  const lines = [
    ...standing.flatMap((robot) => [condition(robot), explainRole(position, robot, name), faceUp(robot)]),
    ...course.flags
      .filter((flag) => sameCell(flag, cell))
      .map(
        (flag) =>
          explainFlag(position, course.flags.indexOf(flag)) ??
          t("rally-cell-flag", { number: course.flags.indexOf(flag) + 1, reward: siteReward(variants) }),
      ),
    ...elementsAt(course, cell).map(({ element, entry }) => element.explain(entry, variants)),
    returning.length ? t("rally-cell-archive", { names: listed(returning), count: returning.length }) : "",
    walls.length ? t("rally-cell-walls", { sides: sides(walls) }) : "",
    edges.length ? t("rally-cell-edges", { sides: sides(edges) }) : "",
  ];
  const here = inSequence(lines) || t("rally-cell-plain");
  return inSequence([here, explainHome(position, cell)]);
}
