// The course as a drawing: its floor, walls and flags.
import { h } from "preact";
import { UNIT, cssPlace, degrees, gridPath, onCell, platesPath, sameCell, wallPath } from "../shell/grid.js";
import { atRim, brinks, deadly } from "./course.js";
import { ELEMENTS, entriesOf, inLayers } from "./elements.js";
import { cellsPath, hazard, path } from "./shapes.js";

/** @param {Rally.Course} course @param {import("./elements.js").Layer[]} layers */
const drawn = (course, ...layers) =>
  inLayers(...layers).map(({ name, draw }) => draw(entriesOf(course, name), course));

/** The frame around a cell that is pointed at. @param {Cell} cell */
export const cursorAt = ([x, y]) =>
  h("rect", { class: "asked", x: x * UNIT, y: y * UNIT, width: UNIT, height: UNIT, rx: 10 });

/** Steel plates in two shades, with a rivet in each corner. The rivets are the dots of two lines a row. @param {Rally.Course} course */
function plates({ width, height }) {
  const rivets = Array.from({ length: height }, (_, y) =>
    [14, 86].map((down) => `M14 ${y * UNIT + down}H${width * UNIT}`),
  );
  const seams = gridPath(width, height);
  return [
    h("rect", { class: "ground", width: width * UNIT, height: height * UNIT }),
    path("darker-plates", platesPath(width, height)),
    path("rivets", rivets.flat().join("")),
    h("path", { class: "bevels", d: seams, transform: "translate(3 3)" }),
    path("seams", seams),
  ];
}

/** @param {Rally.Facing} dock @param {number} index */
const dockCell = (dock, index) =>
  h(
    "g",
    { class: "dock", transform: onCell(dock) },
    h("path", { transform: `rotate(${degrees(dock[2])})`, d: "M-36-24 0-41l36 17v52q0 9-9 9h-54q-9 0-9-9z" }),
    h("text", { y: 2 }, index + 1),
  );

/**
 * The course in three layers: what lies under its moving parts, those parts, and what stands over them.
 * @param {Rally.Course} course
 */
export function floorLayers(course) {
  const walls = wallPath(course.walls);
  return [
    [plates(course), path("gap", cellsPath(course.gaps)), drawn(course, "floor"), course.docks.map(dockCell)],
    ELEMENTS.map(({ name, drawMoving }) => drawMoving?.(entriesOf(course, name), course)),
    [
      h("g", { class: "brink" }, hazard(brinks(course))),
      drawn(course, "overlay", "wall"),
      h(
        "g",
        { class: "walls" },
        h("path", { class: "cast", d: walls, transform: "translate(4 7)" }),
        path("edge", walls),
        path("face", walls),
      ),
    ],
  ];
}

/** @param {Rally.Course} course */
export const floor = (course) => h("g", { class: "factory" }, floorLayers(course));

/** @param {number | string} label */
export const pennant = (label) => [
  path("pole", "M-30 36v-76"),
  path("foot", "M-43 42a13 11 0 0 1 26 0z"),
  path("cloth", "M-30-40q18-7 36-1t36 0L32-12l10 29q-18 6-36 0t-36 1z"),
  h("text", { x: 2, y: -11 }, label),
];

/** Flags that belts have brought to one cell fan out. @param {Rally.Course} course @param {number} [next]  the index of the viewer's next flag */
export const flags = (course, next) =>
  course.flags.map((cell, index) => {
    const sharing = course.flags.flatMap((other, number) => (sameCell(other, cell) ? [number] : []));
    const aside = (sharing.indexOf(index) - (sharing.length - 1) / 2) * 0.5;
    const [x, y] = atRim(course, cell);
    const progress = index === next ? "next" : next !== undefined && index < next ? "past" : "";
    return h(
      "g",
      {
        class: `flag ${progress} ${deadly(course, cell) ? "fallen" : ""}`,
        "data-at": String(cell),
        style: { transform: cssPlace([x + aside, y + aside / 2]) },
      },
      h("g", null, h("circle", { r: index === next ? 62 : 44 }), pennant(index + 1)),
    );
  });
