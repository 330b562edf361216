// The browser's table of board elements. It drives the board, a cell's explanation, captions and the editor.
// A test holds its names and layers to the table in rally/board/elements.py.
import { sameCell } from "../shell/grid.js";
import { COMPASS, listed } from "../shell/words.js";
import { beamCells } from "./course.js";
import * as shapes from "./shapes.js";

/** @typedef {"floor" | "overlay" | "wall"} Layer */
/** @typedef {[number, number, ...any[]]} Entry  One element on a course: its cell, then its values. */
/**
 * @typedef {object} Element
 * @property {string} name  its list in a course, and the type of the beat that shows it acting
 * @property {Layer} layer
 * @property {shapes.Drawing} draw
 * @property {(entry: Entry, variants: Options) => string} explain  what a tap on its cell says
 * @property {(course: Rally.Course, entry: any) => Cell[]} [covers]  the cells to explain, if more than its own
 * @property {(names: string) => string} [caption]  the title of its beat, given who or what it acted on
 * @property {(entry: Entry, beat: Rally.Beat) => string | false} [fate]  how it destroyed a robot on its cell, if it did
 * @property {{name: string, key: string, hint: string, setting?: "way" | "gear" | "beams" | "registers"}} tool
 *   its button in the editor, and the setting that gives a new one its value
 */

/** What a site gives a robot that ends the turn on it. @param {Options} variants */
export const siteReward = (variants) => (variants.option_world ? "draws an option card" : "repairs 1");

/** @param {Options} variants */
const siteText = (variants) => `Repair site: saves your place. Ending the turn here ${siteReward(variants)}.`;

/** @param {Options} variants */
const load = (variants) => (variants.moving_targets ? "a robot or a flag" : "a robot");

/** @param {Direction} way */
const compass = (way) => COMPASS[way];

/** @param {number[]} registers */
const inRegisters = (registers) =>
  `in register${registers.length > 1 ? "s" : ""} ${listed(registers.map(String), 5)}`;

const BELT_HINT = "Drag to lay a run. Tap one to turn it.";

/** In the order of the editor's palette. @type {Element[]} */
export const ELEMENTS = [
  {
    name: "belts",
    layer: "floor",
    draw: shapes.belts,
    explain: ([, , way], variants) =>
      `Belt: carries ${load(variants)} one cell ${compass(way)} after each register. A bend turns it.`,
    caption: (names) => `Belts carry ${names}`,
    tool: { name: "Belt", key: "b", setting: "way", hint: BELT_HINT },
  },
  {
    name: "express",
    layer: "floor",
    draw: shapes.expressBelts,
    explain: ([, , way], variants) =>
      `Express belt: carries ${load(variants)} ${compass(way)}, two cells each register. A bend turns it.`,
    caption: (names) => `Express belts carry ${names}`,
    tool: { name: "Express", key: "e", setting: "way", hint: BELT_HINT },
  },
  {
    name: "gears",
    layer: "floor",
    draw: shapes.gears,
    explain: ([, , turn]) => `Gear: turns a robot ${turn} after each register.`,
    caption: (names) => `Gears turn ${names}`,
    tool: { name: "Gear", key: "g", setting: "gear", hint: "Tap a cell. Tap a gear to reverse it." },
  },
  {
    name: "pits",
    layer: "floor",
    draw: shapes.pits,
    explain: () => "Pit: a robot that enters is destroyed.",
    fate: () => "falls into a pit",
    tool: { name: "Pit", key: "p", hint: "Tap or drag. Tap a pit to fill it in." },
  },
  {
    name: "repairs",
    layer: "floor",
    draw: shapes.repairSites,
    explain: (_, variants) => siteText(variants),
    tool: { name: "Repair", key: "r", hint: "Tap a cell for a repair site." },
  },
  {
    name: "upgrades",
    layer: "floor",
    draw: shapes.upgradeSites,
    explain: (_, variants) =>
      variants.option_world
        ? `${siteText(variants)} The hammer draws a second.`
        : `${siteText(variants)} It also earns an option card, if the table plays with them.`,
    tool: { name: "Upgrade", key: "u", hint: "A repair site that earns an option card." },
  },
  {
    name: "pushers",
    layer: "wall",
    draw: shapes.pushers,
    explain: ([, , way, registers]) => `Pusher: shoves a robot ${compass(way)} ${inRegisters(registers)}.`,
    caption: (names) => `Pushers shove ${names}`,
    tool: { name: "Pusher", key: "s", setting: "registers", hint: "Tap near the edge it pushes from." },
  },
  {
    name: "lasers",
    layer: "wall",
    draw: shapes.lasers,
    explain: ([, , , beams]) => `Laser: ${beams} damage to the first robot in it after each register.`,
    covers: beamCells,
    tool: {
      name: "Laser",
      key: "l",
      setting: "beams",
      hint: "Tap inside a cell, near the edge that it fires from.",
    },
  },
  {
    name: "crushers",
    layer: "overlay",
    draw: shapes.crushers,
    explain: ([, , registers]) =>
      `Crusher: ${inRegisters(registers)}, it destroys a robot that ends the register here. Driving through is safe.`,
    caption: (names) => `A crusher comes down on ${names}`,
    fate: (_, beat) => beat.type === "crushers" && "is crushed",
    tool: {
      name: "Crusher",
      key: "k",
      setting: "registers",
      hint: "Choose its registers, then tap a cell or a belt.",
    },
  },
  {
    name: "trap_doors",
    layer: "overlay",
    draw: shapes.trapDoors,
    explain: ([, , registers]) =>
      `Trap door: a pit ${inRegisters(registers)}. A robot falls if it is here when the door opens, or drives onto it.`,
    caption: (names) => `A trap door opens under ${names}`,
    fate: ([, , registers], beat) => registers.includes(beat.register) && "falls through a trap door",
    tool: {
      name: "Trap",
      key: "o",
      setting: "registers",
      hint: "A trap door. Choose its registers, then tap a cell.",
    },
  },
];

/** The elements of these layers, one layer after another. @param {Layer[]} layers */
export const inLayers = (...layers) =>
  layers.flatMap((layer) => ELEMENTS.filter((element) => element.layer === layer));

/** A draft or replay that was stored before an element existed has no list of it. @param {Rally.Course} course @param {string} name @returns {Entry[]} */
export const entriesOf = (course, name) => /** @type {any} */ (course)[name] ?? [];

/** Every element that bears on a cell, from the floor up. @param {Rally.Course} course @param {Cell} cell */
export const elementsAt = (course, cell) =>
  inLayers("floor", "overlay", "wall").flatMap((element) =>
    entriesOf(course, element.name)
      .filter((entry) => (element.covers?.(course, entry) ?? [entry]).some((each) => sameCell(each, cell)))
      .map((entry) => ({ element, entry })),
  );
