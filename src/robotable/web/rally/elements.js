// The browser's table of board elements. It drives the board, a cell's explanation, captions and the editor.
// A test holds its names and layers to the table in rally/board/elements.py.
import { t } from "../shell/catalogues.js";
import { sameCell } from "../shell/grid.js";
import { listed } from "../shell/words.js";
import * as beltShapes from "./belt-shapes.js";
import { beamCells } from "./course.js";
import * as shapes from "./shapes.js";

/** @typedef {"floor" | "overlay" | "wall"} Layer */
/** @typedef {[number, number, ...any[]]} Entry  One element on a course: its cell, then its values. */
/**
 * @typedef {object} Element
 * @property {string} name  its list in a course, and the type of the beat that shows it acting.
 *   That beat's caption is `rally-caption-NAME`.
 * @property {Layer} layer
 * @property {shapes.Drawing} draw
 * @property {shapes.Drawing} [drawMoving]  its parts that run or turn
 * @property {(entry: Entry, variants: Options) => string} explain  what a tap on its cell says
 * @property {(course: Rally.Course, entry: any) => Cell[]} [covers]  the cells to explain, if more than its own
 * @property {(entry: Entry, beat: Rally.Beat) => boolean} [destroys]
 *   whether it is what destroyed a robot on its cell. The sentence is `rally-fate-NAME`.
 * @property {{key: string, setting?: "way" | "gear" | "beams" | "registers"}} tool
 *   its key in the editor, and the setting that gives a new one its value. Its words are `editor-tool-NAME`.
 */

/** What a site gives a robot that ends the turn on it. @param {Options} variants */
export const siteReward = (variants) => (variants.option_world ? "card" : "repair");

/** @param {Options} variants */
const beltLoad = (variants) => (variants.moving_targets ? "flags" : "robots");

/** The values for a message that names an element's registers. @param {number[]} registers */
const inRegisters = (registers) => ({ count: registers.length, registers: listed(registers.map(String), 5) });

/** In the order of the editor's palette. @type {Element[]} */
export const ELEMENTS = [
  {
    name: "belts",
    layer: "floor",
    draw: beltShapes.belts,
    drawMoving: beltShapes.cleats,
    explain: ([, , way], variants) => t("rally-element-belts", { way, load: beltLoad(variants) }),
    tool: { key: "b", setting: "way" },
  },
  {
    name: "express",
    layer: "floor",
    draw: beltShapes.expressBelts,
    drawMoving: beltShapes.expressCleats,
    explain: ([, , way], variants) => t("rally-element-express", { way, load: beltLoad(variants) }),
    tool: { key: "e", setting: "way" },
  },
  {
    name: "gears",
    layer: "floor",
    draw: shapes.gears,
    drawMoving: shapes.teeth,
    explain: ([, , turn]) => t("rally-element-gears", { turn }),
    tool: { key: "g", setting: "gear" },
  },
  {
    name: "pits",
    layer: "floor",
    draw: shapes.pits,
    explain: () => t("rally-element-pits"),
    destroys: () => true,
    tool: { key: "p" },
  },
  {
    name: "repairs",
    layer: "floor",
    draw: shapes.repairSites,
    explain: (_, variants) => t("rally-element-repairs", { reward: siteReward(variants) }),
    tool: { key: "r" },
  },
  {
    name: "upgrades",
    layer: "floor",
    draw: shapes.upgradeSites,
    explain: (_, variants) => t("rally-element-upgrades", { reward: siteReward(variants) }),
    tool: { key: "u" },
  },
  {
    name: "pushers",
    layer: "wall",
    draw: shapes.pushers,
    explain: ([, , way, registers]) => t("rally-element-pushers", { way, ...inRegisters(registers) }),
    tool: { key: "s", setting: "registers" },
  },
  {
    name: "lasers",
    layer: "wall",
    draw: shapes.lasers,
    explain: ([, , , beams]) => t("rally-element-lasers", { beams }),
    covers: beamCells,
    tool: { key: "l", setting: "beams" },
  },
  {
    name: "crushers",
    layer: "overlay",
    draw: shapes.crushers,
    explain: ([, , registers]) => t("rally-element-crushers", inRegisters(registers)),
    destroys: (_, beat) => beat.type === "crushers",
    tool: { key: "k", setting: "registers" },
  },
  {
    name: "trap_doors",
    layer: "overlay",
    draw: shapes.trapDoors,
    explain: ([, , registers]) => t("rally-element-trap-doors", inRegisters(registers)),
    destroys: ([, , registers], beat) => registers.includes(beat.register),
    tool: { key: "o", setting: "registers" },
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
