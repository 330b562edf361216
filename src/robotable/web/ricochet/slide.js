// The one rule that the browser also knows, for the private board. It is tested against the referee.
import { ahead, inside, sameCell, turned, walled } from "../shell/grid.js";

/** @param {Ricochet.Robots} start @param {Ricochet.Slide[]} slides @returns {Ricochet.Robots} */
export const robotsAfter = (start, slides) => ({
  ...start,
  ...Object.fromEntries(slides.map((slide) => [slide.robot, slide.path.at(-1)])),
});

/** @param {Ricochet.Slide[]} slides @returns {Ricochet.Move[]} */
export const movesOf = (slides) => slides.map(({ robot, direction }) => [robot, direction]);

/** @param {Ricochet.Robots} robots */
export const placed = (robots) => /** @type {[Ricochet.Color, Cell][]} */ (Object.entries(robots));

/**
 * Slide a robot until something stops it (Q4, Q11). Null if the move is illegal.
 * @param {Ricochet.Board} board @param {Ricochet.Robots} robots @param {Ricochet.Move} move
 * @returns {Ricochet.Slide | null}
 */
export function slide(board, robots, [robot, direction]) {
  const start = robots[robot];
  if (!start) return null;
  const obstacles = [
    ...board.blocked,
    ...placed(robots).flatMap(([color, cell]) => (color === robot ? [] : [cell])),
  ];
  /** @param {Cell} cell */
  const barrierOn = (cell) => board.barriers.find((barrier) => sameCell(barrier, cell));
  const path = [start];
  let [cell, heading] = [start, direction];
  for (;;) {
    const next = ahead(cell, heading);
    const blocked = !inside(board, next) || obstacles.some((other) => sameCell(other, next));
    if (blocked || walled(board.walls, cell, heading)) break;
    cell = next;
    const barrier = barrierOn(cell);
    if (barrier && barrier[3] !== robot) {
      heading = turned(heading, "NS".includes(heading) === (barrier[2] === "/") ? 1 : -1);
      path.push(cell);
    }
    if (sameCell(cell, start) && heading === direction) return null;
  }
  return sameCell(cell, start) || barrierOn(cell) ? null : { robot, direction, path: [...path, cell] };
}

/** The slides that these moves make, up to any that is illegal. @param {Ricochet.Board & {robots: Ricochet.Robots}} start @param {Ricochet.Move[]} moves */
export function slidesOf(start, moves) {
  /** @type {Ricochet.Slide[]} */
  const slides = [];
  for (const move of moves) {
    const made = slide(start, robotsAfter(start.robots, slides), move);
    if (!made) break;
    slides.push(made);
  }
  return slides;
}

/** Whether the slides take the chip, with a ricochet if one is needed (Q3, Q12). @param {Ricochet.Puzzle} puzzle @param {Ricochet.Slide[]} slides */
export function solved({ robots, target, must_ricochet }, slides) {
  return placed(robotsAfter(robots, slides)).some(([color, cell]) => {
    const legs = slides
      .filter(({ robot }) => robot === color)
      .flatMap(({ path }) => path.slice(1).map((to, from) => to[0] === path[from][0]));
    return (
      sameCell(cell, target.at) &&
      [color, "any"].includes(target.color) &&
      (!must_ricochet || new Set(legs).size === 2)
    );
  });
}
