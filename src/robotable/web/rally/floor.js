// The course as a drawing: its floor, walls and flags.
import { h } from "preact";
import { UNIT, cssPlace, degrees, gridPath, onCell, sameCell, wallPath } from "../shell/grid.js";
import { atRim, brinks, deadly } from "./course.js";
import { entriesOf, inLayers } from "./elements.js";
import { square } from "./shapes.js";

/** @param {Rally.Course} course @param {import("./elements.js").Layer[]} layers */
const drawn = (course, ...layers) =>
  inLayers(...layers).map(({ name, draw }) => draw(entriesOf(course, name), course));

/** The frame around a cell that is pointed at. @param {Cell} cell */
export const cursorAt = ([x, y]) =>
  h("rect", { class: "asked", x: x * UNIT, y: y * UNIT, width: UNIT, height: UNIT, rx: 10 });

/** @param {Rally.Course} course */
export const floor = (course) =>
  h(
    "g",
    { class: "factory" },
    h("rect", { class: "ground", width: course.width * UNIT, height: course.height * UNIT }),
    h("path", { class: "grid", d: gridPath(course.width, course.height) }),
    course.gaps.map((cell) => square(cell, "gap", 0)),
    drawn(course, "floor"),
    course.docks.map((dock, index) =>
      h(
        "g",
        { class: "dock", transform: onCell(dock) },
        h("path", { transform: `rotate(${degrees(dock[2])})`, d: "M-36-30v66h72v-66" }),
        h("text", null, index + 1),
      ),
    ),
    drawn(course, "overlay", "wall"),
    h("path", { class: "brink", d: wallPath(brinks(course)) }),
    h("path", { class: "walls", d: wallPath(course.walls) }),
  );

/** @param {number | string} label */
export const pennant = (label) => [
  h("path", { class: "cloth", d: "M-28-38h66L26-10l12 28h-66z" }),
  h("path", { class: "pole", d: "M-28 38v-78" }),
  h("text", { x: 0, y: -9 }, label),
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
