// Conveyor belts. All of one speed share a few paths, so a large course costs no more elements than a small one.
import { h } from "preact";
import { DIRECTIONS, STEPS, ahead, centre, degrees, onCell, sameCell, turned } from "../shell/grid.js";

const CLEAT_OFFSET = 31; // From the middle of the belt, which is left to the arrow.

/** @typedef {{belt: Rally.Facing, sides: number[], straight: boolean}} Piece  It bends in from its `sides`: -1 is its left, and 1 its right. */

/** @param {Rally.Facing[]} entries @param {Rally.Course} course @returns {Piece[]} */
function piecesOf(entries, { belts, express }) {
  const arrivals = new Set([...belts, ...express].map((belt) => `${ahead(belt, belt[2])},${belt[2]}`));
  return entries.map((belt) => {
    const [x, y, way] = belt;
    const feeders = DIRECTIONS.filter((each) => arrivals.has(`${x},${y},${each}`));
    const sides = [-1, 1].filter((side) => feeders.includes(turned(way, -side)));
    return { belt, sides, straight: feeders.includes(way) || !sides.length };
  });
}

/** A point so far to the right of a belt's centre, and so far along it. @param {Rally.Facing} belt @param {number} right @param {number} along */
function point(belt, right, along) {
  const [[x, y], [dx, dy]] = [centre(belt), STEPS[belt[2]]];
  return `${Math.round(x + along * dx - right * dy)} ${Math.round(y + along * dy + right * dx)}`;
}

/** @param {Rally.Facing} belt @param {number} right */
const straightLine = (belt, right) => `M${point(belt, right, -50)}L${point(belt, right, 50)}`;

/** @param {Rally.Facing} belt @param {number} side @param {number} r  from the corner that it bends round */
const bendLine = (belt, side, r) =>
  `M${point(belt, 50 * side, 50 - r)}A${r} ${r} 0 0 ${side > 0 ? 1 : 0} ${point(belt, (50 - r) * side, 50)}`;

/** @param {Piece} piece */
const middleLine = ({ belt, sides, straight }) =>
  sides.map((side) => bendLine(belt, side, 50)).join("") + (straight ? straightLine(belt, 0) : "");

/** Along the outer edges only, where belts merge. @param {Piece} piece */
const cleatLines = ({ belt, sides, straight }) =>
  [-1, 1]
    .map((side) => {
      if (sides.includes(side)) return bendLine(belt, side, 50 - CLEAT_OFFSET);
      return straight ? straightLine(belt, side * CLEAT_OFFSET) : bendLine(belt, -side, 50 + CLEAT_OFFSET);
    })
    .join("");

/** One arrowhead for each cell that it carries a robot in a register. On a bend they lean into it. @param {Piece} piece @param {boolean} fast */
function arrows({ belt, sides, straight }, fast) {
  const lean = straight || sides.length > 1 ? 0 : sides[0];
  const [sin, cos] = [Math.sin((lean * Math.PI) / 4), Math.cos((lean * Math.PI) / 4)];
  /** @param {number} x @param {number} y */
  const leaning = (x, y) =>
    point(belt, 15 * lean + x * cos - y * sin, 15 * Math.abs(lean) + x * sin + y * cos);
  return (fast ? [22, -2] : [9])
    .map((tip) => `M${leaning(-17, tip - 18)}L${leaning(0, tip)} ${leaning(17, tip - 18)}`)
    .join("");
}

/** @param {boolean} fast @returns {import("./shapes.js").Drawing} */
const beltsOf = (fast) => (entries, course) => {
  const pieces = piecesOf(entries, course);
  const d = pieces.map(middleLine).join("");
  return (
    d &&
    h(
      "g",
      { class: fast ? "belt express" : "belt" },
      h("path", { class: "rails", d }),
      h("path", { class: "rubber", d }),
      h("path", { class: "arrow", d: pieces.map((piece) => arrows(piece, fast)).join("") }),
    )
  );
};

/** @param {boolean} fast @returns {import("./shapes.js").Drawing} */
const cleatsOf = (fast) => (entries, course) =>
  entries.length > 0 &&
  h("path", {
    class: fast ? "cleats express" : "cleats",
    d: piecesOf(entries, course).map(cleatLines).join(""),
  });

/** The arrow of each belt that something stands on, again, in the corner of its cell. @param {Rally.Course} course @param {Cell[]} covered */
export const beltSigns = (course, covered) =>
  [course.belts, course.express].flatMap((entries, fast) =>
    entries
      .filter((belt) => covered.some((cell) => sameCell(cell, belt)))
      .map((belt) =>
        h(
          "g",
          {
            class: fast ? "belt-sign express" : "belt-sign",
            transform: `${onCell(belt)} translate(33 33) rotate(${degrees(belt[2])})`,
          },
          h("circle", { r: 20 }),
          h("path", { d: fast ? "M-9-2 0-11l9 9M-9 10l9-9 9 9" : "M-10 4 0-6 10 4" }),
        ),
      ),
  );

export const belts = beltsOf(false);
export const expressBelts = beltsOf(true);
export const cleats = cleatsOf(false);
export const expressCleats = cleatsOf(true);
