// Cells and directions, as both boards draw them. A cell is UNIT wide.

export const UNIT = 100;
/** @type {Direction[]} */
export const DIRECTIONS = ["N", "E", "S", "W"];
/** @type {Record<Direction, Cell>} */
export const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
/** @type {Record<string, Direction | undefined>} */
export const ARROW_KEYS = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };

/** @typedef {readonly [number, number, ...unknown[]]} Placed  A cell, or anything that starts with one. */

/** @param {Placed} cell @param {Direction} way @returns {Cell} */
export const ahead = ([x, y], way) => [x + STEPS[way][0], y + STEPS[way][1]];

/** @param {Direction} way @param {number} quarters */
export const turned = (way, quarters) => DIRECTIONS[(DIRECTIONS.indexOf(way) + quarters + 4) % 4];

/** The direction nearest to that of a movement. @param {number} dx @param {number} dy @returns {Direction} */
export const headingOf = (dx, dy) =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "E" : "W") : dy > 0 ? "S" : "N";

/** @param {Direction} way */
export const degrees = (way) => DIRECTIONS.indexOf(way) * 90;

/** @param {{width: number, height: number}} board @param {Placed} cell */
export const inside = ({ width, height }, [x, y]) => x >= 0 && y >= 0 && x < width && y < height;

/** @param {Placed} a @param {Placed} b */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** In cells, along the rows and columns. @param {Cell} a @param {Cell} b */
export const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** @param {Placed} cell @returns {Cell} */
export const centre = ([x, y]) => [(x + 0.5) * UNIT, (y + 0.5) * UNIT];

/** An SVG transform to a cell's centre, with "up" turned to `way`. @param {Placed} cell @param {Direction} [way] */
export const onCell = (cell, way = "N") => `translate(${centre(cell)}) rotate(${degrees(way)})`;

/** The same place as a CSS transform, which can be animated. @param {Placed} cell */
export const cssPlace = (cell) => `translate(${centre(cell).join("px, ")}px)`;

/** @param {Wall[]} walls @param {Placed} cell @param {Direction} way */
export function walled(walls, cell, way) {
  const beyond = ahead(cell, way);
  const back = turned(way, 2);
  return walls.some(
    (wall) => (wall[2] === way && sameCell(wall, cell)) || (wall[2] === back && sameCell(wall, beyond)),
  );
}

/** One SVG path for all the walls. @param {Wall[]} walls */
export const wallPath = (walls) =>
  walls
    .map(
      ([x, y, side]) =>
        `M${(x + +(side === "E")) * UNIT} ${(y + +(side === "S")) * UNIT}${"NS".includes(side) ? "h" : "v"}${UNIT}`,
    )
    .join("");

/** One SVG path for the lines between cells. @param {number} width @param {number} height */
export const gridPath = (width, height) =>
  [
    ...Array.from({ length: width - 1 }, (_, x) => `M${(x + 1) * UNIT} 0v${height * UNIT}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${(y + 1) * UNIT}h${width * UNIT}`),
  ].join("");

/** One SVG path along the rows. With dashes as long and as wide as a cell, it shades every other one. @param {number} width @param {number} height */
export const platesPath = (width, height) =>
  Array.from({ length: height }, (_, y) => `M${(y % 2) * UNIT} ${(y + 0.5) * UNIT}H${width * UNIT}`).join("");
