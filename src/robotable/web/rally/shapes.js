// How each board element is drawn. Each function draws all of its kind on a course.
import { h } from "preact";
import { DIRECTIONS, UNIT, ahead, onCell, turned } from "../shell/grid.js";
import { beamCells } from "./course.js";

const TEETH = Array.from({ length: 8 }, (_, tooth) => tooth * 45);
const WRENCH = "M-27 19-3-5a19 19 0 0 1 22-25L8-19l2 9 9 2 11-11A19 19 0 0 1 5 3l-24 24z";

/** @param {Rally.Facing} belt @param {boolean} express @param {Direction[]} feeders  the ways of the belts that lead onto it */
function beltCell(belt, express, feeders) {
  const way = belt[2];
  // Drawn heading north: fed from the west, from the east, or straight.
  const bends = [
    feeders.includes(turned(way, 1)) && "M-50 0A50 50 0 0 0 0-50",
    feeders.includes(turned(way, -1)) && "M50 0A50 50 0 0 1 0-50",
  ].filter(Boolean);
  const straight = feeders.includes(way) || !bends.length;
  const d = [...bends, straight ? "M0 50V-50" : ""].join("");
  const lean = straight || bends.length > 1 ? 0 : feeders.includes(turned(way, 1)) ? 1 : -1;
  return h(
    "g",
    { class: express ? "belt express" : "belt", transform: onCell(belt, way) },
    h("path", { class: "track", d }),
    h("path", { class: "rollers", d }),
    h("path", {
      class: "arrow",
      transform: lean ? `translate(${-15 * lean} -15) rotate(${45 * lean})` : undefined,
      d: express ? "M-17-2 0-19 17-2M-17 20 0 3 17 20" : "M-18 9 0-9 18 9",
    }),
  );
}

/** @param {Rally.Facing[]} entries @param {Rally.Course} course @param {boolean} fast */
function beltCells(entries, { belts, express }, fast) {
  const arrivals = new Set([...belts, ...express].map((belt) => `${ahead(belt, belt[2])},${belt[2]}`));
  const feeders = (/** @type {Rally.Facing} */ [x, y]) =>
    DIRECTIONS.filter((way) => arrivals.has(`${x},${y},${way}`));
  return entries.map((belt) => beltCell(belt, fast, feeders(belt)));
}

/** @param {Rally.Course["gears"][0]} gear */
const gearCell = (gear) =>
  h(
    "g",
    { class: `gear ${gear[2]}`, transform: onCell(gear) },
    h(
      "g",
      { class: "wheel" },
      TEETH.map((angle) =>
        h("rect", { x: -9, y: -46, width: 18, height: 20, rx: 4, transform: `rotate(${angle})` }),
      ),
      h("circle", { r: 36 }),
    ),
    h("path", {
      class: "arrow",
      transform: gear[2] === "left" ? "scale(-1 1)" : undefined,
      d: "M4 20A20 20 0 1 1 19-5M7-9l13 9 8-14",
    }),
  );

/** @param {Rally.Course["pushers"][0]} pusher */
const pusherCell = (pusher) =>
  h(
    "g",
    { class: "pusher", transform: onCell(pusher, pusher[2]) },
    h("path", { class: "plate", d: "M-44 46V10h32L0-8l12 18h32v36z" }),
    h(
      "text",
      { transform: `translate(0 28) rotate(${pusher[2] === "S" ? 180 : 0})` },
      pusher[3].join(pusher[3].length > 3 ? "" : " "),
    ),
  );

/** @param {Rally.Course} course @param {Rally.Course["lasers"][0]} laser */
function laserBeam(course, laser) {
  const length = beamCells(course, laser).length * UNIT;
  const offsets = Array.from({ length: laser[3] }, (_, beam) => (beam - (laser[3] - 1) / 2) * 20);
  return h(
    "g",
    { class: "laser", transform: onCell(laser, laser[2]) },
    h("path", { class: "ray", d: offsets.map((x) => `M${x} 50v${-length}`).join("") }),
    h("path", { class: "gun", d: offsets.map((x) => `M${x} 46v-18`).join("") }),
  );
}

/**
 * An element that works in some registers: its shapes, under a label that lists them.
 * The board sets --register-N while register N is played, and so --active is 1 in the element's own.
 * @param {string} className @param {[number, number, number[]]} entry @param {Children[]} parts
 */
function timedCell(className, entry, ...parts) {
  const registers = [...new Set(entry[2])].sort();
  const active = registers.map((register) => `var(--register-${register}, 0)`).join(" + ");
  return h(
    "g",
    { class: `timed ${className}`, transform: onCell(entry), style: { "--active": `calc(${active})` } },
    ...parts,
    h(
      "text",
      { y: -29, class: registers.length > 3 ? "many" : "" },
      registers.join(registers.length > 3 ? "" : " "),
    ),
  );
}

/** @param {Cell} cell @param {boolean} upgrade */
const siteCell = (cell, upgrade) =>
  h(
    "g",
    { class: "site", transform: onCell(cell) },
    h("rect", { x: -42, y: -42, width: 84, height: 84, rx: 18 }),
    h("path", { d: WRENCH }),
    upgrade && h("path", { d: "M-33-14-14-33l9 9-6 6 39 39-7 7-39-39-6 6z" }),
  );

/** @param {Cell} cell @param {string} className @param {number} inset */
export const square = ([x, y], className, inset) =>
  h("rect", {
    class: className,
    x: x * UNIT + inset,
    y: y * UNIT + inset,
    width: UNIT - 2 * inset,
    height: UNIT - 2 * inset,
    rx: inset,
  });

/** @typedef {(entries: any[], course: Rally.Course) => Children} Drawing */

/** @type {Drawing} */
export const pits = (cells) => cells.map((cell) => square(cell, "pit", 8));
/** @type {Drawing} */
export const belts = (entries, course) => beltCells(entries, course, false);
/** @type {Drawing} */
export const expressBelts = (entries, course) => beltCells(entries, course, true);
/** @type {Drawing} */
export const gears = (entries) => entries.map(gearCell);
/** @type {Drawing} */
export const repairSites = (cells) => cells.map((cell) => siteCell(cell, false));
/** @type {Drawing} */
export const upgradeSites = (cells) => cells.map((cell) => siteCell(cell, true));
/** @type {Drawing} */
export const pushers = (entries) => entries.map(pusherCell);
/** @type {Drawing} */
export const lasers = (entries, course) => entries.map((laser) => laserBeam(course, laser));
/** The jaws leave the middle of the cell clear, so that a belt's arrow shows. @type {Drawing} */
export const crushers = (entries) =>
  entries.map((entry) =>
    timedCell(
      "crusher",
      entry,
      h("rect", { class: "when-active", x: -48, y: -48, width: 96, height: 96 }),
      h("path", { class: "jaw lower", d: `M-48 48h96v-9${"l-12-12-12 12".repeat(4)}z` }),
      h("path", { class: "jaw", d: `M-48-49h96v36${"l-12 10-12-10".repeat(4)}z` }),
    ),
  );
/** A hatch with a pit's rim. In its registers the pit shows. @type {Drawing} */
export const trapDoors = (entries) =>
  entries.map((entry) =>
    timedCell(
      "trap-door",
      entry,
      h("rect", { class: "pit hatch", x: -42, y: -42, width: 84, height: 84, rx: 8 }),
      h("rect", { class: "pit when-active", x: -42, y: -42, width: 84, height: 84, rx: 8 }),
      h("path", { class: "frame", d: "M-49-49h98v39H3v48h-6v-48h-46z" }),
    ),
  );
