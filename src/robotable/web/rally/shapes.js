// How each board element but the belts is drawn. Each function draws all of its kind on a course.
import { h } from "preact";
import { DIRECTIONS, UNIT, ahead, centre, degrees, onCell, wallPath } from "../shell/grid.js";
import { beamCells } from "./course.js";

/** @typedef {(entries: any[], course: Rally.Course) => Children} Drawing */

const WRENCH = "M-27 19-3-5a19 19 0 0 1 22-25L8-19l2 9 9 2 11-11A19 19 0 0 1 5 3l-24 24z";
const HAMMER = "M-33-14-14-33l9 9-6 6 39 39-7 7-39-39-6 6z";
// Of the teeth's outline and their face. The circles are 270 and 252 long: nine teeth of 30, and of 28.
const TEETH_RADII = [42.97, 40.11];
const BEAM_SPACING = 24;

/** @param {string} className @param {string} d */
export const path = (className, d) => d && h("path", { class: className, d });

/** A square about the origin. @param {string} className @param {number} half @param {number} rx */
const square = (className, half, rx) =>
  h("rect", { class: className, x: -half, y: -half, width: 2 * half, height: 2 * half, rx });

/** One path for the top left part of each of these cells. @param {Cell[]} cells @param {number} [width] @param {number} [height] */
export const cellsPath = (cells, width = UNIT, height = UNIT) =>
  cells.map(([x, y]) => `M${x * UNIT} ${y * UNIT}h${width}v${height}h${-width}z`).join("");

/** Warning stripes along edges over which a robot falls. @param {Wall[]} edges */
export function hazard(edges) {
  const stripes = edges.map(([x, y, side]) => {
    const [left, top] = [(x + +(side === "E")) * UNIT, (y + +(side === "S")) * UNIT];
    return "NS".includes(side)
      ? `M${left + 2} ${top + 6}${"l9-12h12l-9 12zm25 0".repeat(4)}`
      : `M${left + 6} ${top + 2}${"l-12 9v12l12-9zm0 25".repeat(4)}`;
  });
  return [path("hazard", wallPath(edges)), path("stripes", stripes.join(""))];
}

/** Pits that touch are one hole, whose far sides show its depth. @type {Drawing} */
export function pits(/** @type {Cell[]} */ cells) {
  const holes = new Set(cells.map(String));
  const rimmed = (/** @type {Direction} */ way) =>
    cells.filter((cell) => !holes.has(String(ahead(cell, way))));
  return [
    path("pit", cellsPath(cells)),
    [24, 38, 52].map((depth) => path("pit-side", cellsPath(rimmed("N"), UNIT, depth))),
    [15, 24].map((depth) => path("pit-side", cellsPath(rimmed("W"), depth))),
    hazard(DIRECTIONS.flatMap((way) => rimmed(way).map(([x, y]) => /** @type {Wall} */ ([x, y, way])))),
  ];
}

/** The hubs, which stand still so that their arrows can be read. @type {Drawing} */
export const gears = (entries) =>
  entries.map((gear) =>
    h(
      "g",
      { class: `gear ${gear[2]}`, transform: onCell(gear) + (gear[2] === "left" ? " scale(-1 1)" : "") },
      h("circle", { r: 37 }),
      path("arrow", "M5 19A19 19 0 1 1 18-5M6-8l13 9 8-14"),
    ),
  );

/** Teeth are the dashes of a circle that runs the way the gear turns. @type {Drawing} */
export const teeth = (entries) =>
  ["left", "right"].map((turn) => {
    const wheels = entries.filter((gear) => gear[2] === turn);
    const [edge, face] = TEETH_RADII.map((r) => {
      const arc = `a${r} ${r} 0 0 ${turn === "right" ? 1 : 0} 0 `;
      return wheels.map((gear) => `M${centre(gear)}m0 ${-r}${arc}${2 * r}${arc}${-2 * r}`).join("");
    });
    return edge && h("g", { class: `teeth ${turn}` }, path("edge", edge), path("face", face));
  });

/** @param {boolean} upgrade @returns {Drawing} */
const sites = (upgrade) => (cells) =>
  cells.map((cell) =>
    h(
      "g",
      { class: "site", transform: onCell(cell) },
      square("pad", 41, 18),
      upgrade && path("tool hammer", HAMMER),
      path("tool", WRENCH),
    ),
  );

export const repairSites = sites(false);
export const upgradeSites = sites(true);

/** @type {Drawing} */
export const lasers = (entries, course) =>
  entries.map((laser) => {
    const [length, beams] = [beamCells(course, laser).length * UNIT, laser[3]];
    const offsets = Array.from({ length: beams }, (_, beam) => (beam - (beams - 1) / 2) * BEAM_SPACING);
    const each = (/** @type {string} */ rest) => offsets.map((x) => `M${x} ${rest}`).join("");
    const width = beams * BEAM_SPACING + 16;
    return h(
      "g",
      { class: "laser", transform: onCell(laser, laser[2]) },
      path("glow", each(`30V${50 - length}`)),
      path("ray", each(`30V${50 - length}`)),
      path("barrel", each("40V18")),
      h("rect", { class: "housing", x: -width / 2, y: 28, width, height: 20, rx: 6 }),
      path("lens", each("18v1")),
    );
  });

/**
 * An element that works in some registers: its shapes, under their numbers, which are always upright.
 * The board names the register in play, and the style sheet matches that to `in-N`.
 * @param {string} className @param {[number, number, ...unknown[]]} cell @param {Direction} way
 * @param {number[]} listed @param {number} y  of the numbers @param {Children[]} parts
 */
function timedCell(className, cell, way, listed, y, ...parts) {
  const registers = [...new Set(listed)].sort();
  const spacing = Math.min(40, 90 / registers.length);
  return h(
    "g",
    {
      class: `timed ${className} ${registers.map((register) => `in-${register}`).join(" ")}`,
      transform: onCell(cell, way),
      "font-size": Math.min(40, Math.round(spacing * 1.3)),
    },
    ...parts,
    registers.map((register, index) => {
      // From left to right, or from top to bottom.
      const x = (index - (registers.length - 1) / 2) * spacing * ("SW".includes(way) ? -1 : 1);
      return h("text", { transform: `translate(${x} ${y}) rotate(${-degrees(way)})` }, register);
    }),
  );
}

/** @type {Drawing} */
export const pushers = (entries) =>
  entries.map((entry) =>
    timedCell(
      "pusher",
      entry,
      entry[2],
      entry[3],
      23,
      path("ram", "M-36 6V-6h20L0-23 16-6h20V6z"),
      h("rect", { class: "housing", x: -46, y: 4, width: 92, height: 42, rx: 7 }),
    ),
  );

/** The jaws leave the middle of the cell clear, so that a belt's arrow shows. @type {Drawing} */
export const crushers = (entries) =>
  entries.map((entry) =>
    timedCell(
      "crusher",
      entry,
      "N",
      entry[2],
      -31,
      square("when-active", 48, 0),
      path("fangs", `M-48-16h96${"l-12 8-12-8".repeat(4)}zM-48 42h96${"l-12-14-12 14".repeat(4)}z`),
      path("jaw", "M-48-48h96v33h-96zM-48 41h96v7h-96z"),
    ),
  );

/** Two leaves inside a pit's stripes. In its registers the pit shows. @type {Drawing} */
export const trapDoors = (entries) =>
  entries.map((entry) =>
    timedCell(
      "trap-door",
      entry,
      "N",
      entry[2],
      -27,
      path("leaves", "M-44-44H0v88h-44zM0-44h44v88H0z"),
      path("hinges", "M-40 2h10M-40 28h10M40 2H30M40 28H30"),
      square("when-active", 46, 0),
      h("g", { transform: "scale(0.9) translate(-50 -50)" }, hazard(DIRECTIONS.map((way) => [0, 0, way]))),
      h("rect", { class: "sign", x: -47, y: -47, width: 94, height: 38, rx: 5 }),
    ),
  );
