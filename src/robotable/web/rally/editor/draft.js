// A draft is a course that may be unfinished. These change it as a whole: its size, its turn, its boards.
import { t } from "../../shell/catalogues.js";
import { DIRECTIONS, ahead, turned } from "../../shell/grid.js";
import { onCourse } from "../course.js";
import { entriesOf, inLayers } from "../elements.js";

/** @typedef {Rally.Course & {comments?: Wire.Rally.Comment[]}} Draft  `comments` are those of its file */
/** @typedef {import("../../shell/drafts.js").Drafts<Draft>} History */
/** @typedef {import("../elements.js").Entry} Element */

export const MAX_SIDE = 64;
export const MAX_FLAGS = 20;
export const MAX_DOCKS = 12;

/** @typedef {string} Part  The name of one of a draft's lists. */

/** @param {import("../elements.js").Layer} layer @returns {Part[]} */
const partsIn = (layer) => inLayers(layer).map((element) => element.name);

export const FLOORS = partsIn("floor");
export const OVERLAYS = partsIn("overlay");
export const ON_WALLS = partsIn("wall");
const PARTS = [...FLOORS, ...OVERLAYS, ...ON_WALLS, "walls", "flags", "docks", "gaps"];
// Every stored draft has these. One from an earlier release lacks the elements that have been added since.
const REQUIRED = ["walls", "pits", "belts", "express", "flags", "docks", "gaps", "boards"];

/** @param {Draft} draft @param {readonly Part[]} parts @param {(elements: Element[], part: Part) => Element[]} change @returns {Draft} */
export const withParts = (draft, parts, change) => ({
  ...draft,
  ...Object.fromEntries(parts.map((part) => [part, change(entriesOf(draft, part), part)])),
});

/** @param {number} width @param {number} height */
export const blank = (width, height) =>
  withParts(/** @type {any} */ ({ width, height, name: "", about: "", boards: [] }), PARTS, () => []);

/** Whether something from storage is fit to draw. @param {any} value @returns {value is Draft} */
export const isDraft = (value) =>
  [value?.width, value?.height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE) &&
  REQUIRED.every((part) => value[part]) &&
  [...PARTS, "boards"]
    .map((part) => entriesOf(value, part))
    .every((list) => Array.isArray(list) && list.every(Array.isArray));

/** @param {Draft} draft */
export const titleOf = (draft) => draft.name || t("rally-course-untitled");

/** Without what is off the course. A wall on the rim passes to the cell that remains. @param {Draft} draft */
export function trimmed(draft) {
  const on = (/** @type {Element} */ [x, y]) => onCourse(draft, [x, y]);
  return withParts(draft, PARTS, (elements, part) => {
    if (part === "gaps")
      return elements.filter(([x, y]) => x >= 0 && y >= 0 && x < draft.width && y < draft.height);
    if (part !== "walls") return elements.filter(on);
    /** @param {Element} wall @returns {Element} */
    const handedOver = (wall) => (on(wall) ? wall : [...ahead(wall, wall[2]), turned(wall[2], 2)]);
    return elements.map(handedOver).filter(on);
  });
}

/** @param {Draft} draft @param {number} right @param {number} down @returns {Draft} */
function shifted(draft, right, down) {
  /** @template {Element} T @param {T[]} elements */
  const shift = (elements) =>
    elements.map(([x, y, ...rest]) => /** @type {T} */ ([x + right, y + down, ...rest]));
  return { ...withParts(draft, PARTS, shift), boards: shift(draft.boards) };
}

/** With `cells` more rows or columns on one side, or fewer. @param {Draft} draft @param {Direction} side @param {number} cells @returns {Draft} */
export function grown(draft, side, cells) {
  const width = draft.width + ("EW".includes(side) ? cells : 0);
  const height = draft.height + ("NS".includes(side) ? cells : 0);
  const moved = shifted(draft, side === "W" ? cells : 0, side === "N" ? cells : 0);
  const boards = moved.boards.filter(
    ([x, y, across, down]) => x >= 0 && y >= 0 && x + across <= width && y + down <= height,
  );
  return trimmed({ ...moved, width, height, boards });
}

/** A quarter turn clockwise. @param {Draft} draft @returns {Draft} */
export function turnedRight(draft) {
  const { width, height } = draft;
  return {
    ...withParts(draft, PARTS, (elements) =>
      elements.map(([x, y, ...rest]) => [
        height - 1 - y,
        x,
        ...rest.map((value) => (DIRECTIONS.includes(value) ? turned(value, 1) : value)),
      ]),
    ),
    width: height,
    height: width,
    boards: draft.boards.map(([x, y, across, down]) => [height - y - down, x, down, across]),
  };
}

/** Its boards. One that was painted from blank is a board if it is no larger than one. @param {Draft} draft @returns {Rally.Area[]} */
const boardsOf = ({ boards, width, height, gaps }) =>
  boards.length || gaps.length || Math.max(width, height) > 12 ? boards : [[0, 0, width, height]];

/**
 * With `board` laid along one side, from the top or the left. Its flags and docks follow the draft's.
 * @param {Draft} draft @param {Draft} board @param {Direction} side @returns {Draft}
 */
export function joined(draft, board, side) {
  const [first, second] = "NW".includes(side) ? [board, draft] : [draft, board];
  const [right, down] = "EW".includes(side) ? [first.width, 0] : [0, first.height];
  const width = Math.max(first.width, right + second.width);
  const height = Math.max(first.height, down + second.height);
  const [ours, theirs] = [draft, board].map((piece, index) => {
    const by = index === +"NW".includes(side) ? 0 : 1;
    return shifted({ ...piece, boards: boardsOf(piece) }, by * right, by * down);
  });
  const both = withParts(ours, PARTS, (elements, part) => [...elements, ...entriesOf(theirs, part)]);
  /** @type {Cell[]} */
  const gaps = [...both.gaps];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const onFirst = x < first.width && y < first.height;
      const onSecond = x >= right && y >= down && x < right + second.width && y < down + second.height;
      if (!onFirst && !onSecond) gaps.push([x, y]);
    }
  const boards = [...ours.boards, ...theirs.boards];
  const comments = [
    ...(draft.comments ?? []),
    ...(board.comments ?? []).map((each) => ({ ...each, place: "end" })),
  ];
  const flags = both.flags.slice(0, MAX_FLAGS);
  return { ...both, width, height, gaps, boards, flags, ...(comments.length ? { comments } : {}) };
}
