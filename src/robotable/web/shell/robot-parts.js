// The parts that the robots are drawn from. A part takes its outline and the robot's colour from its parent.
import { h } from "preact";

export const NIGHT = "#171b29";
const STEEL = "#aab4cb";

/** @typedef {"happy" | "sad" | undefined} Mood */

/** @param {number} x @param {number} y @param {number} across @param {number} [down]  the two radii */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** A rounded box. @param {number} x  its middle @param {number} top @param {number} width @param {number} height @param {number} r */
export function box(x, top, width, height, r) {
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1 `];
  return `M${x - across / 2} ${top}h${across}${arc}${r} ${r}v${down}${arc}${-r} ${r}h${-across}${arc}${-r} ${-r}v${-down}${arc}${r} ${-r}z`;
}

/** @param {Record<string, string | number>} look */
const part = (look) => (/** @type {string} */ d) => h("path", { d, ...look });

export const paint = part({ class: "hull", fill: "currentColor" });
export const trim = part({ fill: "currentColor" });
export const steel = part({ fill: STEEL });
export const tyre = part({ fill: "#566080" });
export const white = part({ fill: "#fff" });
export const amber = part({ fill: "#f5b81f" });
export const glass = part({ fill: "#d5f3ff" });
export const dark = part({ fill: NIGHT, stroke: "none" });
export const line = part({ "stroke-width": 3 });
export const shade = part({ fill: NIGHT, stroke: "none", opacity: 0.17 });
export const shine = part({ stroke: "#fff", opacity: 0.7 });
export const blush = part({ fill: "#f0507a", stroke: "none", opacity: 0.55 });
const glint = part({ fill: "#fff", stroke: "none" });

/** A steel wire, which shows on a dark page too. @param {string} d */
export const rod = (d) => [
  h("path", { d, "stroke-width": 8 }),
  h("path", { d, stroke: STEEL, "stroke-width": 3 }),
];

/** A bolt's head. @param {number} x @param {number} y */
export const bolt = (x, y) => h("path", { d: oval(x, y, 2.6), fill: STEEL, "stroke-width": 1.5 });

/** Parts on the right, and their mirror images on the left. @param {Children[]} parts */
export const pair = (...parts) => [parts, h("g", { transform: "scale(-1 1)" }, parts)];

/** Two eyes, or one if `x` is 0. @param {Mood} mood @param {number} x @param {number} y @param {number} r */
export function eyes(mood, x, y, r) {
  const places = x ? [-x, x] : [0];
  const each = (/** @type {(x: number) => string} */ draw) => places.map(draw).join("");
  const low = y + (mood ? r / 5 : 0);
  return h(
    "g",
    { class: "eyes", "stroke-width": 2.5 },
    white(each((x) => oval(x, y, r))),
    mood === "happy"
      ? h("path", {
          d: each((x) => `M${x - r / 2} ${y + r / 4}q${r / 2} ${-r} ${r} 0`),
          "stroke-width": r / 2.6,
        })
      : [
          dark(each((x) => oval(x * 0.93, low, r * 0.66))),
          glint(each((x) => oval(x * 0.93 + r / 5, low - r / 5, r / 5))),
        ],
    mood === "sad" && [
      pair(trim(`M${x + r} ${y}A${r} ${r} 0 0 0 ${Math.max(0, x - r / 4)} ${y - r}z`)),
      glass(`M${x + r} ${y + r / 2}c8 11-8 11 0 0z`),
    ],
  );
}

/** @param {Mood} mood @param {number} y @param {number} half  of its width */
export function mouth(mood, y, half) {
  if (mood === "happy")
    return [
      dark(`M${-half - 2} ${y - 1}c0 16 ${2 * half + 4} 16 ${2 * half + 4} 0z`),
      h("path", { d: oval(0, y + 7, half / 2, 2.5), fill: "#ff8a9b", stroke: "none" }),
    ];
  return line(
    mood ? `M${-half} ${y + 6}q${half} -8 ${2 * half} 0` : `M${-half} ${y + 1}q${half} 8 ${2 * half} 0`,
  );
}

/** A face of lights, on a dark screen. @param {Mood} mood @param {number} x @param {number} y */
export function display(mood, x, y) {
  const eye = { happy: "m-6 2q6-11 12 0", sad: "m-5-3 10 5", none: "m0-4v7" }[mood ?? "none"];
  const lips = { happy: "M-7 0q7 9 14 0z", sad: "M-6 4q6-6 12 0", none: "M-6 0q6 6 12 0" }[mood ?? "none"];
  return h(
    "g",
    { stroke: "#8ff5e4", transform: `translate(0 ${y})` },
    h("g", { class: "eyes", "stroke-width": mood ? 5 : 9 }, pair(h("path", { d: `M${x} 0${eye}` }))),
    h("path", { d: lips, transform: "translate(0 11)" }),
  );
}
