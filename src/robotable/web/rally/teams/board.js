// What team games and SuperBot add to the board: homes, flags that change hands, and team-mates' ghosts.
import { h } from "preact";
import { UNIT, cssPlace, distance, onCell, sameCell } from "../../shell/grid.js";
import { atRim, deadly } from "../course.js";
import { pennant } from "../floor.js";
import { routeMarks } from "../marks.js";
import { crown, teamPaint, teamShape } from "./emblems.js";
import { gameOf, isCapture } from "./games.js";
import { enemyOf, holderOf, ownerOf, superbotOf, teamOf } from "./state.js";

/** @param {Rally.Area} area @param {number} inset */
const box = ([x, y, width, height], inset) => ({
  x: x * UNIT + inset,
  y: y * UNIT + inset,
  width: width * UNIT - 2 * inset,
  height: height * UNIT - 2 * inset,
});

/** @param {number | null} team */
const paintOf = (team) => (team === null ? {} : teamPaint(team));

/** Each home in its team's colour, with its shape in the corners and on its flag's first cell. @param {Rally.Scene} scene */
export const homeBoards = (scene) =>
  scene.homes?.map(({ board, flag }, index) => {
    const team = ownerOf(scene, index);
    const { x, y, width, height } = box(board, 22);
    const corners = [x, x + width].flatMap((left) => [y, y + height].map((top) => `${left} ${top}`));
    return h(
      "g",
      { class: "home-board", style: paintOf(team) },
      h("rect", box(board, 22)),
      h("circle", { transform: onCell(flag), r: 40 }),
      team !== null && corners.map((corner) => teamShape(team, `translate(${corner})`)),
    );
  });

/** The cells on which a robot may be placed. @param {Cell[]} cells */
export const freeCells = (cells) =>
  cells.map((cell) => h("rect", { class: "free-cell", rx: 14, ...box([...cell, 1, 1], 12) }));

/** In their owners' colours. Those that are carried are drawn with their robots. @param {Rally.Scene} scene */
export const heldFlags = (scene) =>
  scene.course.flags.map((cell, index, cells) => {
    const carried = isCapture(scene.variants) && holderOf(scene.robots, index);
    const team = ownerOf(scene, index);
    const [x, y] = atRim(scene.course, cell);
    const aside = cells.slice(0, index).filter((other) => sameCell(other, cell)).length * 0.35;
    return (
      !carried &&
      h(
        "g",
        {
          key: index,
          class: `flag held ${team === null ? "" : "owned"} ${deadly(scene.course, cell) ? "fallen" : ""}`,
          "data-team": team,
          style: { ...paintOf(team), transform: cssPlace([x + aside, y]) },
        },
        h(
          "g",
          null,
          h("circle", { r: 62 }),
          pennant(isCapture(scene.variants) ? "" : index + 1),
          team !== null && teamShape(team, "translate(36 36) scale(1.15)"),
        ),
      )
    );
  });

/** A crown, or the flag that a robot carries. @param {Rally.Scene} scene @param {Rally.Figure} figure */
export function worn({ variants }, figure) {
  if (figure.role?.superbot) return crown("translate(0 -62) scale(1.2)");
  if (!isCapture(variants) || !figure.flags) return null;
  const style = teamPaint(enemyOf(figure));
  return h("g", { class: "flag held owned carried", style, transform: "translate(56 -44)" }, pennant(""));
}

/**
 * What a robot is heading for, if that is not its next flag, and how the signpost shows it.
 * @param {Rally.Scene} scene @param {Rally.Figure} figure @returns {{cell: Cell, sign: Children} | undefined}
 */
export function targetOf(scene, figure) {
  const { robots, course, homes = [] } = scene;
  const [superbot, home] = [superbotOf(robots), figure.role?.home ?? null];
  /** @param {number} team */
  const shape = (team) => teamShape(team, "scale(0.36)");
  /** @param {{cell: Cell}} target */
  const away = ({ cell }) => distance(cell, figure.at);
  if (superbot) return superbot === figure ? undefined : { cell: superbot.at, sign: crown("scale(0.3)") };
  if (home !== null) {
    if (figure.flags) return homes[home] && { cell: homes[home].flag, sign: shape(1 - enemyOf(figure)) };
    return { cell: holderOf(robots, 1 - home)?.at ?? course.flags[1 - home], sign: shape(enemyOf(figure)) };
  }
  const flags = course.flags.flatMap((cell, index) =>
    ownerOf(scene, index) === teamOf(figure) ? [] : [{ cell, sign: h("text", null, index + 1) }],
  );
  const enemies = robots
    .filter((robot) => teamOf(robot) !== teamOf(figure) && ["running", "down"].includes(robot.condition))
    .map(({ at }) => ({ cell: at, sign: shape(enemyOf(figure)) }));
  const targets = { toggle_boggle: flags, war_zone: enemies }[gameOf(scene.variants)];
  return targets?.sort((a, b) => away(a) - away(b))[0];
}

/** Each team-mate's route, with its initial where it ends. @param {Rally.View} view @param {Rally.Looks} looks @returns {Rally.Mark[]} */
export const mateMarks = ({ team_ghosts, robots }, looks) =>
  team_ghosts.flatMap(({ seat, ghost }) =>
    routeMarks(/** @type {Rally.Figure} */ (robots.find((robot) => robot.seat === seat)), ghost).map(
      (mark, index) => ({
        ...mark,
        mate: true,
        label: mark.lost ? mark.label : looks[seat].label,
        hidden: index < ghost.length - 1,
      }),
    ),
  );
