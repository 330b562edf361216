// The tools, their palette, and the settings of the one in hand.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { button } from "../../shell/controls.js";
import { DIRECTIONS, turned } from "../../shell/grid.js";
import { icon } from "../../shell/icons.js";
import { hyphenated } from "../../shell/server-words.js";
import { ELEMENTS } from "../elements.js";
import { flags, floor } from "../floor.js";
import { blank } from "./draft.js";
import { erase, gap, marker, strokeFor, wall } from "./strokes.js";

/** @typedef {import("./strokes.js").Settings} Settings */
/**
 * @typedef {object} Tool
 * @property {string} id  its words are the message `editor-tool-ID`
 * @property {string} key
 * @property {import("./strokes.js").Stroke} [stroke]  without one, it changes nothing
 * @property {keyof Settings} [setting]
 * @property {boolean} [edge]  it works on a cell's edge
 * @property {string} [sign]  a path to show, instead of what it paints
 */

/** @type {Tool} */
export const ERASER = {
  id: "erase",
  key: "x",
  stroke: erase,
  sign: "M40 80 18 58 58 18l28 28-34 34zM36 40l28 28M40 80h44",
};

/** @type {Tool[]} */
export const TOOLS = [
  ...ELEMENTS.map((element) => ({
    ...element.tool,
    id: hyphenated(element.name),
    stroke: strokeFor(element),
    edge: element.layer === "wall",
  })),
  { id: "wall", key: "w", stroke: wall, edge: true },
  { id: "flag", key: "f", stroke: marker("flags") },
  { id: "dock", key: "d", stroke: marker("docks"), setting: "way" },
  {
    id: "cut-out",
    key: "c",
    stroke: gap,
    sign: "M16 16h34v34h34v34H16zM66 16l18 18M84 16 66 34",
  },
  ERASER,
  {
    id: "look",
    key: "v",
    sign: "M10 50Q50 0 90 50 50 100 10 50zM40 50a10 10 0 1 0 20 0 10 10 0 1 0-20 0",
  },
];

/** @param {Tool} tool */
export const toolName = ({ id }) => t(`editor-tool-${id}`);

/** @type {Settings} */
export const FIRST_SETTINGS = { way: "N", gear: "right", beams: 1, registers: [1, 3, 5] };

/** At least one register stays chosen. @param {Settings} settings @param {number} register */
function toggled({ registers }, register) {
  const others = registers.filter((other) => other !== register);
  return others.length === registers.length
    ? [...others, register].sort()
    : others.length
      ? others
      : registers;
}

/** The settings after a key, if it is one of theirs. @param {Tool} tool @param {Settings} settings @param {string} key @returns {Settings | null} */
export function keyed(tool, settings, key) {
  if (key === "t" && tool.setting === "gear")
    return { ...settings, gear: settings.gear === "left" ? "right" : "left" };
  if (key === "t") return { ...settings, way: turned(settings.way, 1) };
  if (tool.setting === "beams" && /^[1-3]$/.test(key)) return { ...settings, beams: +key };
  if (tool.setting === "registers" && /^[1-5]$/.test(key))
    return { ...settings, registers: toggled(settings, +key) };
  return null;
}

/** What the tool paints on one cell, as the game draws it. @param {Tool} tool @param {Settings} settings */
function sample({ sign, stroke }, settings) {
  const cell = !sign && stroke?.(blank(1, 1), [[0.5, 0.9]], settings);
  return h(
    "svg",
    { class: "rally-board sample", viewBox: "-4 -4 108 112", "aria-hidden": true },
    cell ? [floor(cell), flags(cell)] : h("path", { class: "sign", d: sign }),
  );
}

/** @param {{tool: Tool, settings: Settings, choose: (tool: Tool) => void}} props */
export const Palette = ({ tool, settings, choose }) =>
  h(
    "div",
    { class: "palette", role: "group", "aria-label": t("editor-tools") },
    TOOLS.map((each) =>
      button(
        [
          sample(each, settings),
          h("span", null, toolName(each)),
          h("kbd", { "aria-hidden": true }, each.key),
        ],
        () => choose(each),
        { "aria-pressed": each === tool, "aria-keyshortcuts": each.key },
      ),
    ),
  );

/** @param {{tool: Tool, settings: Settings, change: (settings: Settings) => void, note: string}} props  a `note` replaces the hint */
export function ToolSettings({ tool, settings, change, note }) {
  /** @param {Children} face @param {string} label @param {boolean} on @param {Partial<Settings>} next */
  const choice = (face, label, on, next) =>
    button(face, () => change({ ...settings, ...next }), {
      "aria-label": label,
      title: label,
      "aria-pressed": on,
    });
  const rows = {
    way: () =>
      DIRECTIONS.map((way) =>
        choice(icon(way), t("editor-setting-way", { way }), way === settings.way, { way }),
      ),
    gear: () =>
      /** @type {const} */ (["left", "right"]).map((gear) =>
        choice(
          t("editor-setting-gear.short", { gear }),
          t("editor-setting-gear", { gear }),
          gear === settings.gear,
          { gear },
        ),
      ),
    beams: () =>
      [1, 2, 3].map((beams) =>
        choice(beams, t("editor-setting-beams", { beams }), beams === settings.beams, { beams }),
      ),
    registers: () =>
      [1, 2, 3, 4, 5].map((register) =>
        choice(register, t("editor-setting-register", { register }), settings.registers.includes(register), {
          registers: toggled(settings, register),
        }),
      ),
  };
  return h(
    "div",
    { class: "tool-settings" },
    h("p", { class: "quiet" }, note || t(`editor-tool-${tool.id}.hint`)),
    tool.setting && rows[tool.setting](),
  );
}
