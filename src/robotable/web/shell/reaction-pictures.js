// The six quick reactions, drawn on a 48 by 48 grid. reactions.css has their colours.
import { h } from "preact";

const HEAD = "M15 11h18q10 0 10 10v13q0 10-10 10H15Q5 44 5 34V21q0-10 10-10z";

/** @param {string} paint @param {string} d */
const shape = (paint, d) => h("path", { class: paint, d });

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @param {string} paint @param {number} [lean]  of its aerial */
const head = (paint, lean = 0) => [
  shape("line", `M24 11l${lean}-5`),
  shape("red", disc(24 + lean, 4.5, 2.8)),
  shape(paint, HEAD),
  shape("shade", "M6.3 35q2 4 9 4h17.4q7 0 9-4-.7 7.7-9 7.7H15.3q-8.3 0-9-7.7z"),
  shape("shine", "M9.5 19q1-4 5-4"),
];

/** @type {Record<Wire.Reaction["reaction"], () => Children>} */
const PICTURES = {
  bravo: () => [
    shape("amber", "M15 23l7-9 1-8q1-3 4-2 5 2 3 10l-1 5h10q5 0 4 5l-3 15q-1 4-5 4H15z"),
    shape("line", "M42 27h-7M40.5 35H34"),
    shape("shine", "M20 24l5-7"),
    shape("indigo", "M6 21h7q2 0 2 2v20q0 2-2 2H6q-2 0-2-2V23q0-2 2-2z"),
    shape("white", disc(9.5, 38.5, 1.9)),
  ],
  laugh: () => [
    head("amber"),
    shape("line", "M13 24q3.5-6 7 0M28 24q3.5-6 7 0"),
    shape("dark", "M14 29h20q-1 10-10 10t-10-10z"),
    shape("red bare", "M19 37q5-6 10 0-5 2.5-10 0z"),
  ],
  wow: () => [
    head("blue"),
    shape("white", disc(16, 23, 5.5) + disc(32, 23, 5.5)),
    shape("dark", disc(16, 23, 1) + disc(32, 23, 1) + disc(24, 35.5, 3.2)),
  ],
  oops: () => [
    head("orange", 6),
    shape("line", "M13 20l6 3.5-6 3.5M35 20l-6 3.5 6 3.5M15 36l4.5-3 4.5 3 4.5-3 4.5 3"),
    shape("blue", "M41.5 7q4.5 6 4.5 9a4.5 4.5 0 0 1-9 0q0-3 4.5-9z"),
  ],
  thinking: () => [
    head("green", -4),
    shape("dark", disc(16, 25, 1.6) + disc(29, 25, 1.6)),
    shape("line", "M16 35.5l11-2M12.5 20.5l6-2"),
    shape("white", disc(37.5, 11, 9)),
    shape("line", "M34.5 8.5a3 3 0 1 1 4.4 2.6q-1.4.7-1.4 1.6M37.5 16.2v.1"),
  ],
  love: () => [
    shape("red", "M24 43S4 31 4 18a10.5 10.5 0 0 1 20-4.5A10.5 10.5 0 0 1 44 18c0 13-20 25-20 25z"),
    shape("shine", "M9 17q1-4 5-4.5"),
    shape("dark", disc(18, 22, 1.2) + disc(30, 22, 1.2)),
    shape("line", "M20 28q4 4.5 8 0"),
  ],
};

export const REACTIONS = /** @type {Wire.Reaction["reaction"][]} */ (Object.keys(PICTURES));

/** Decoration, beside its name. @param {Wire.Reaction["reaction"]} reaction */
export const reactionPicture = (reaction) =>
  h("svg", { class: "reaction-picture", viewBox: "0 0 48 48", "aria-hidden": true }, PICTURES[reaction]());
