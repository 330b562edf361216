// Questions about a course's cells: where it ends, and how far its beams reach.
import { DIRECTIONS, ahead, inside, sameCell, walled } from "../shell/grid.js";

/** @param {Rally.Course} course @param {Cell} cell */
export const onCourse = (course, cell) =>
  inside(course, cell) && !course.gaps.some((gap) => sameCell(gap, cell));

/** The cells that a laser's beam crosses when no robot is in it. @param {Rally.Course} course @param {Rally.Course["lasers"][0]} laser */
export function beamCells(course, [x, y, way]) {
  /** @type {Cell[]} */
  const cells = [[x, y]];
  for (let cell = cells[0]; !walled(course.walls, cell, way) && onCourse(course, ahead(cell, way)); )
    cells.push((cell = ahead(cell, way)));
  return cells;
}

/** A fall off the edge is drawn on the edge, where it can be seen. @param {Rally.Course} course @param {Cell} cell @returns {Cell} */
export const atRim = ({ width, height }, [x, y]) => [
  Math.max(-0.25, Math.min(width - 0.75, x)),
  Math.max(-0.25, Math.min(height - 0.75, y)),
];

/** @param {Rally.Course} course @param {Cell} cell */
export const deadly = (course, cell) =>
  !onCourse(course, cell) || course.pits.some((pit) => sameCell(pit, cell));

/** The open edges, over which a robot falls. @param {Rally.Course} course @returns {Wall[]} */
export function brinks(course) {
  /** @type {Cell[]} */
  const cells = Array.from({ length: course.width * course.height }, (_, index) => [
    index % course.width,
    Math.floor(index / course.width),
  ]);
  const present = new Set(cells.map(String));
  for (const gap of course.gaps) present.delete(String(gap));
  return cells
    .filter((cell) => present.has(String(cell)))
    .flatMap((cell) =>
      DIRECTIONS.filter((way) => !present.has(String(ahead(cell, way)))).map(
        (way) => /** @type {Wall} */ ([...cell, way]),
      ),
    );
}
