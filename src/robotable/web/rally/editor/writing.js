// Writing a draft as a course file, so that saving needs no server.
// A test holds this to rally/courses/writing.py, from which it differs only by keeping comments.
import { DIRECTIONS, turned } from "../../shell/grid.js";
import { onCourse } from "../course.js";
import { entriesOf } from "../elements.js";
import { FLOORS, ON_WALLS, OVERLAYS } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{text: string, place?: string, number?: number}} Line  `place` is as in a comment, and `number` is a row's */

const BOARD_SIDE = 12;
/** @type {Record<string, string>} */
const ARROWS = { N: "^", E: ">", S: "v", W: "<" };
/** For each floor, its mark in a row. @type {Record<string, (value: string) => string>} */
const MARKS = {
  pits: () => "#",
  belts: (way) => ARROWS[way],
  express: (way) => ARROWS[way].repeat(2),
  gears: (turn) => turn[0],
  repairs: () => "+",
  upgrades: () => "*",
};

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, index) => index);

/** Row by row. @param {Rally.Area} area @returns {Cell[]} */
const cellsOf = ([left, top, width, height]) =>
  upTo(height).flatMap((y) => upTo(width).map((x) => /** @type {Cell} */ ([left + x, top + y])));

/** Those of its boards that fit it, then boards of at most 12x12 over what they leave bare. @param {Draft} draft */
function areasOf(draft) {
  const whole = cellsOf([0, 0, draft.width, draft.height]);
  const bare = new Set(whole.filter((cell) => onCourse(draft, cell)).map(String));
  /** @type {Rally.Area[]} */
  const areas = [];
  const fits = (/** @type {Rally.Area} */ area) => cellsOf(area).every((cell) => bare.has(String(cell)));
  const take = (/** @type {Rally.Area} */ area) => {
    for (const cell of cellsOf(area)) bare.delete(String(cell));
    areas.push(area);
  };
  for (const area of draft.boards) if (area[2] > 0 && area[3] > 0 && fits(area)) take(area);
  for (const [left, top] of whole) {
    if (!fits([left, top, 1, 1])) continue;
    let [width, height] = [1, 1];
    while (width < BOARD_SIDE && fits([left + width, top, 1, 1])) width++;
    while (height < BOARD_SIDE && fits([left, top + height, width, 1])) height++;
    take([left, top, width, height]);
  }
  return areas;
}

/** @param {string} place @param {string} words @returns {Line} */
function textLine(place, words) {
  const plain = !/(?! )[\p{C}\p{Z}]|^ | $| {2}|(^| )\/\//u.test(words);
  const quoted = JSON.stringify(words.replace(/[\p{Cs}]/gu, "\ufffd")); // No file can hold half a surrogate pair.
  return { place, text: plain ? `${place} ${words}` : `quoted ${place} ${quoted}` };
}

/** For each cell, the keyword of each of its lines and what follows the place. @param {Draft} draft */
function fixturesOf(draft) {
  /** @type {Record<string, string[][]>} */
  const lines = {};
  /** @param {Cell} cell @param {string} keyword @param {unknown[]} values */
  const add = (cell, keyword, values) =>
    (lines[String(cell)] = [...(lines[String(cell)] ?? []), [keyword, values.flat().join(" ")]]);
  const walls = new Set(draft.walls.map(String));
  for (const [x, y, way] of ON_WALLS.flatMap((part) => entriesOf(draft, part)))
    walls.delete(String([x, y, turned(way, 2)]));
  for (const cell of cellsOf([0, 0, draft.width, draft.height])) {
    const sides = DIRECTIONS.filter((side) => walls.has(`${cell},${side}`));
    if (sides.length) add(cell, "wall", sides);
  }
  for (const part of [...OVERLAYS, ...ON_WALLS].sort())
    for (const [x, y, ...values] of entriesOf(draft, part)) add([x, y], part.replace(/_|s$/g, ""), values);
  return lines;
}

/** @param {Draft} draft @param {Rally.Area[]} areas @returns {Line[][]} */
function boardParagraphs(draft, areas) {
  const fixtures = fixturesOf(draft);
  const marks = Object.fromEntries(
    FLOORS.flatMap((part) => entriesOf(draft, part).map(([x, y, value]) => [[x, y], MARKS[part](value)])),
  );
  const spaced = (/** @type {unknown[]} */ all) => all.map((each) => String(each).padEnd(3)).join("");
  return areas.map(([left, top, width, height], index) => [
    { place: `board ${index + 1}`, text: `board board-${index + 1}` },
    { text: `// ${spaced(upTo(width))}`.trimEnd() },
    ...upTo(height).map((y) => ({
      place: `row ${index + 1} ${y}`,
      text: `   ${spaced(upTo(width).map((x) => marks[`${left + x},${top + y}`] ?? "."))}`,
      number: y,
    })),
    ...cellsOf([0, 0, width, height]).flatMap(([x, y]) =>
      (fixtures[`${left + x},${top + y}`] ?? []).map(([keyword, rest]) => ({
        place: `${keyword} ${index + 1} ${x},${y}`,
        text: `${keyword} ${x},${y} ${rest}`,
      })),
    ),
  ]);
}

/** A comment whose line has gone goes at the end. @param {Line[][]} paragraphs @param {readonly Wire.Rally.Comment[]} comments */
function withComments(paragraphs, comments) {
  let left = comments;
  /** @param {Line} line */
  const written = ({ place, text, number }) => {
    const own = left.filter((comment) => comment.place === place);
    left = left.filter((comment) => comment.place !== place);
    const beside = own.filter((comment) => !comment.above).pop();
    const ending = beside ? ` //${beside.text}` : number === undefined ? "" : ` // ${number}`;
    return [...own.filter((comment) => comment !== beside).map(({ text }) => `//${text}`), text + ending];
  };
  const all = paragraphs.map((lines) => lines.flatMap(written));
  return [...all, left.map(({ text }) => `//${text}`)];
}

/** A file that needs no shipped board. @param {Draft} draft */
export function courseFile(draft) {
  const { width, height } = draft;
  const areas = areasOf(draft);
  const filled =
    areas.some(([x, , across]) => x + across === width) && areas.some(([, y, , down]) => y + down === height);
  /** @param {string} keyword @param {string} [prefix] @returns {(entry: unknown[], index: number) => Line} */
  const numbered =
    (keyword, prefix = "") =>
    ([x, y, way], index) => ({
      place: `${keyword} ${index + 1}`,
      text: `${keyword} ${prefix}${index + 1} at ${x},${y}${keyword === "dock" ? ` ${way}` : ""}`,
    });
  const paragraphs = [
    [
      { place: "format", text: "format 1" },
      textLine("course", draft.name || "Untitled"),
      ...(draft.about ? [textLine("about", draft.about)] : []),
      ...(filled ? [] : [{ place: "size", text: `size ${width}x${height}` }]),
    ],
    areas.map(numbered("place", "board-")),
    draft.flags.map(numbered("flag")),
    draft.docks.map(numbered("dock")),
    ...boardParagraphs(draft, areas),
  ];
  const texts = withComments(paragraphs, draft.comments ?? []).filter((lines) => lines.length);
  return `${texts.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
