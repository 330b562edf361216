// The buttons and keys that place pieces and draw walls. A phone's cells are small, so all have arrows too.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { button, iconButton, useKeys } from "../../shell/controls.js";
import { ARROW_KEYS, DIRECTIONS, ahead, inside, sameCell, walled, wallPath } from "../../shell/grid.js";
import { chipOf, destinationShape, letterOf, picture, robotShape } from "../pieces.js";
import { placed } from "../slide.js";
import { filled, nudged, toggledWall, withRobot, withTargetColor, withoutRobot } from "./draft.js";

const COLORS = /** @type {Ricochet.Color[]} */ (["red", "green", "blue", "yellow", "black"]);

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Piece} Piece */

/** @param {(way: Direction) => void} go */
function useArrows(go) {
  useKeys((key) => ARROW_KEYS[key] && (go(ARROW_KEYS[key]), true));
  return /** @type {Direction[]} */ (["W", "N", "S", "E"]).map((way) =>
    iconButton(way, t("alone-nudge", { direction: way }), () => go(way), { class: "nudge" }),
  );
}

/** @template {string} T @param {string} label @param {T[]} colors @param {T} value @param {(color: T) => void} change */
const colorChoice = (label, colors, value, change) =>
  h(
    "select",
    {
      "aria-label": label,
      value,
      onChange: (/** @type {Event} */ event) =>
        change(colors[/** @type {HTMLSelectElement} */ (event.currentTarget).selectedIndex]),
    },
    colors.map((color) => h("option", { value: color }, t("ricochet-color-capital", { color }))),
  );

/** @param {{draft: Draft, edit: (draft: Draft) => void, piece: Piece, pick: (piece: Piece) => void}} props */
export function PieceTools({ draft, edit, piece, pick }) {
  const { robots, target } = draft.puzzle;
  /** @param {Piece} next */
  const choose = (next) => {
    if (next !== "target") edit(withRobot(draft, next));
    pick(next);
  };
  const arrows = useArrows((way) => edit(nudged(draft, piece, way)));
  useKeys((key) => {
    const next =
      key.toUpperCase() === "T" ? "target" : COLORS.find((each) => letterOf(each) === key.toUpperCase());
    return next && (choose(next), true);
  });
  /** @param {Piece} each @param {string} label @param {Children} shape */
  const chooser = (each, label, shape) =>
    button(picture(shape), () => choose(each), {
      "aria-label": label,
      "aria-pressed": each === piece,
      class: each === "target" || robots[each] ? "" : "absent",
    });
  const extra =
    piece === "target"
      ? colorChoice(t("alone-target.color"), [...COLORS, "any"], target.color, (color) =>
          edit(withTargetColor(draft, color)),
        )
      : button(t("alone-remove-robot"), () => edit(withoutRobot(draft, piece)), {
          disabled: !robots[piece] || piece === target.color || placed(robots).length === 1,
        });
  return [
    h(
      "div",
      { class: "row pad" },
      COLORS.map((color) => chooser(color, t("ricochet-robot", { color }), robotShape(color))),
      chooser("target", t("alone-target"), destinationShape(chipOf(draft.puzzle, draft.destinations))),
    ),
    h("div", { class: "row tools" }, arrows, extra),
    h("p", { class: "keys" }, t("alone-piece-keys")),
  ];
}

/** @param {string} path @param {boolean} [solid] */
const cellPicture = (path, solid) =>
  picture(
    h(
      "g",
      { class: "cell", transform: "scale(0.7) translate(-50 -50)" },
      h("rect", { width: 100, height: 100, class: solid ? "solid" : "" }),
      h("path", { d: path }),
    ),
  );

/** @param {{draft: Draft, edit: (draft: Draft) => void, cursor: Cell, point: (cell: Cell) => void}} props */
export function WallTools({ draft, edit, cursor, point }) {
  const { puzzle } = draft;
  const [lastColor, setColor] = useState(/** @type {Ricochet.Color} */ ("red"));
  const barrier = puzzle.barriers.find((each) => sameCell(each, cursor));
  const blocked = puzzle.blocked.some((cell) => sameCell(cell, cursor));
  const color = barrier?.[3] ?? lastColor;
  const arrows = useArrows((way) => inside(puzzle, ahead(cursor, way)) && point(ahead(cursor, way)));
  const tools = [
    ...DIRECTIONS.map((side) => ({
      key: side,
      label: t("alone-wall", { direction: side }),
      shape: cellPicture(wallPath([[0, 0, side]])),
      on: walled(puzzle.walls, cursor, side) || !inside(puzzle, ahead(cursor, side)),
      use: () => edit(toggledWall(draft, cursor, side)),
    })),
    {
      key: "X",
      label: t("alone-blocked-cell"),
      shape: cellPicture("", true),
      on: blocked,
      use: () => edit(filled(draft, cursor, blocked ? null : "blocked")),
    },
    .../** @type {const} */ (["/", "\\"]).map((slant) => ({
      key: slant,
      label: slant === "/" ? t("alone-barrier.rising") : t("alone-barrier.falling"),
      shape: h(
        "span",
        { class: `slant ${color}` },
        cellPicture(slant === "/" ? "M10 90 90 10" : "M10 10 90 90"),
      ),
      on: barrier?.[2] === slant,
      use: () => edit(filled(draft, cursor, barrier?.[2] === slant ? null : [slant, color])),
    })),
  ];
  useKeys((key) => {
    const tool = tools.find((each) => each.key === key.toUpperCase());
    tool?.use();
    return tool;
  });
  /** @param {Ricochet.Color} next */
  const recolor = (next) => {
    setColor(next);
    if (barrier) edit(filled(draft, cursor, [barrier[2], next]));
  };
  return [
    h(
      "div",
      { class: "row pad" },
      tools.map(({ label, shape, on, use }) =>
        button(shape, use, { "aria-label": label, title: label, "aria-pressed": on }),
      ),
    ),
    h("div", { class: "row tools" }, arrows, colorChoice(t("alone-barrier.color"), COLORS, color, recolor)),
    h("p", { class: "keys" }, t("alone-wall-keys")),
  ];
}
