// A board being entered by hand. Every edit gives a new draft that is still a valid puzzle.
import { ahead, inside, sameCell, turned, walled } from "../../shell/grid.js";
import { placed } from "../slide.js";

/**
 * `code` is that of the puzzle that it was opened from, and `faces` has null for a corner with no printed section.
 * @typedef {Omit<Ricochet.Sheet, "code" | "faces" | "origin"> & {code?: string, origin?: string | null, faces: (string | null)[] | null}} Draft
 */
/** @typedef {Ricochet.Color | "target"} Piece */

export const PRINTED_SIDE = 16;
export const READING_ORDER = [0, 1, 3, 2]; // Corners are numbered clockwise from the top left.
const FIRST_FACES = ["1A", "2A", "3A", "4A"];

/** @type {Draft} */
const FIRST_DRAFT = {
  faces: null,
  destinations: [],
  puzzle: {
    ...{
      width: PRINTED_SIDE,
      height: PRINTED_SIDE,
      walls: [],
      blocked: [],
      barriers: [],
      must_ricochet: false,
    },
    robots: { red: [2, 4], green: [12, 3], blue: [3, 12], yellow: [13, 11] },
    target: { at: [4, 1], color: "red" },
  },
};

/** Whether something from storage is fit to draw. @param {any} value @returns {value is Draft} */
export const isDraft = (value) =>
  Boolean(value?.puzzle?.robots && value.puzzle.target) &&
  [value.destinations, value.puzzle.walls, value.puzzle.blocked, value.puzzle.barriers].every(Array.isArray);

/** @template {import("../../shell/grid.js").Placed} T @param {T[]} things @param {Cell} cell */
const without = (things, cell) => things.filter((thing) => !sameCell(thing, cell));

/** @param {Ricochet.Puzzle} puzzle @param {Piece} piece @param {Cell} cell */
function fits(puzzle, piece, cell) {
  const others = placed(puzzle.robots).flatMap(([color, at]) => (color === piece ? [] : [at]));
  const taken = [...puzzle.blocked, ...puzzle.barriers, ...(piece === "target" ? [] : others)];
  return inside(puzzle, cell) && !taken.some((other) => sameCell(other, cell));
}

/** @param {Ricochet.Puzzle} puzzle @param {Piece} piece */
export const cellOf = (puzzle, piece) => (piece === "target" ? puzzle.target.at : puzzle.robots[piece]);

/** The piece on the free cell nearest to this one; a robot for which there is none stays off. @param {Ricochet.Puzzle} puzzle @param {Piece} piece @param {Cell} cell @returns {Ricochet.Puzzle} */
function near(puzzle, piece, [x, y]) {
  const { width, height } = puzzle;
  const [at] = Array.from(
    { length: width * height },
    (_, n) => /** @type {Cell} */ ([n % width, Math.floor(n / width)]),
  )
    .filter((cell) => fits(puzzle, piece, cell))
    .sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y));
  if (!at) return puzzle;
  return piece === "target"
    ? { ...puzzle, target: { ...puzzle.target, at } }
    : { ...puzzle, robots: { ...puzzle.robots, [piece]: at } };
}

/** The draft with another floor. A piece that no longer fits moves to the nearest free cell. @param {Draft} draft @param {Partial<Ricochet.Board>} floor @returns {Draft} */
function withFloor(draft, floor) {
  let puzzle = { ...draft.puzzle, ...floor };
  for (const [color, cell] of placed(puzzle.robots)) puzzle = near(puzzle, color, cell);
  return { ...draft, puzzle: near(puzzle, "target", puzzle.target.at) };
}

/** @param {Draft} draft @param {Ricochet.Color} color @returns {Draft} */
export const withRobot = (draft, color) =>
  draft.puzzle.robots[color] ? draft : { ...draft, puzzle: near(draft.puzzle, color, [0, 0]) };

/** @param {Draft} draft @param {Ricochet.Color} color @returns {Draft} */
export function withoutRobot(draft, color) {
  const robots = Object.fromEntries(placed(draft.puzzle.robots).filter(([other]) => other !== color));
  return { ...draft, puzzle: { ...draft.puzzle, robots } };
}

/** @param {Draft} draft @param {Ricochet.Color | "any"} color @returns {Draft} */
export function withTargetColor(draft, color) {
  const { puzzle } = color === "any" ? draft : withRobot(draft, color);
  return { ...draft, puzzle: { ...puzzle, target: { ...puzzle.target, color } } };
}

/** A target on a printed destination takes its colour. @param {Draft} draft @param {Piece} piece @param {Cell} cell @returns {Draft} */
export function withPiece(draft, piece, cell) {
  const now = cellOf(draft.puzzle, piece);
  if (!fits(draft.puzzle, piece, cell) || (now && sameCell(now, cell))) return draft;
  const moved = { ...draft, puzzle: near(draft.puzzle, piece, cell) };
  const printed = piece === "target" && draft.destinations.find(({ at }) => sameCell(at, cell));
  return printed ? withTargetColor(moved, printed.color) : moved;
}

/** The piece on the next free cell that way. @param {Draft} draft @param {Piece} piece @param {Direction} way */
export function nudged(draft, piece, way) {
  let cell = cellOf(draft.puzzle, piece);
  while (cell && inside(draft.puzzle, (cell = ahead(cell, way)))) {
    if (fits(draft.puzzle, piece, cell)) return withPiece(draft, piece, cell);
  }
  return draft;
}

/** @param {Draft} draft @param {Cell} cell @param {Direction} side */
export function toggledWall(draft, cell, side) {
  const beyond = ahead(cell, side);
  if (!inside(draft.puzzle, beyond)) return draft;
  const { walls } = draft.puzzle;
  /** @type {Wall} */
  const wall = "ES".includes(side) ? [...cell, side] : [...beyond, turned(side, 2)];
  const others = walls.filter((other) => !walled([other], cell, side));
  return withFloor(draft, { walls: others.length < walls.length ? others : [...walls, wall] });
}

/** @param {Draft} draft @param {Cell} cell @param {"blocked" | ["/" | "\\", Ricochet.Color] | null} filling */
export function filled(draft, cell, filling) {
  const [blocked, barriers] = [without(draft.puzzle.blocked, cell), without(draft.puzzle.barriers, cell)];
  if (filling === "blocked") blocked.push(cell);
  else if (filling) barriers.push([...cell, ...filling]);
  const { width, height, robots } = draft.puzzle;
  const room = width * height - blocked.length - barriers.length >= placed(robots).length;
  return room ? withFloor(draft, { blocked, barriers }) : draft;
}

/** @param {Draft} draft @param {number} width @param {number} height @returns {Draft} */
export const blank = (draft, width, height) => ({
  ...withFloor(draft, { width, height, walls: [], blocked: [], barriers: [] }),
  faces: null,
  origin: null,
  destinations: [],
});

/** The corner in which a cell lies. @param {Ricochet.Board} board @param {import("../../shell/grid.js").Placed} cell */
export const cornerOf = ({ width, height }, [x, y]) =>
  READING_ORDER[+(x >= width / 2) + 2 * +(y >= height / 2)];

/**
 * With a printed section in one corner of a board of the printed size. The other corners stay as they are.
 * @param {Draft} draft @param {Ricochet.Section[]} sections @param {number} corner @param {string} face @returns {Draft}
 */
export function withSection(draft, sections, corner, face) {
  const { puzzle } = draft;
  const before = draft.faces ?? FIRST_FACES.map(() => null);
  const faces = before.map((other, at) => (at === corner ? face : other));
  /** @param {string | null} name @param {number} at */
  const laid = (name, at) => sections.filter((each) => each.face === name).map(({ corners }) => corners[at]);
  /** @param {string | null} name @param {number} at */
  const wallsOf = (name, at) => laid(name, at).flatMap(({ board }) => board.walls);
  /** @param {import("../../shell/grid.js").Placed} cell */
  const here = (cell) => cornerOf(puzzle, cell) === corner;
  /** A wall between two corners goes only if the old section alone printed it. @param {Wall} wall */
  const stays = (wall) => {
    const printedBy = before.flatMap((name, at) => (walled(wallsOf(name, at), wall, wall[2]) ? [at] : []));
    if (printedBy.length) return printedBy.some((at) => at !== corner);
    return !here(wall) || !here(ahead(wall, wall[2]));
  };
  const [{ board, destinations }] = laid(face, corner);
  const walls = puzzle.walls.filter(stays);
  const floor = {
    walls: [...walls, ...board.walls.filter((wall) => !walled(walls, wall, wall[2]))],
    blocked: [...puzzle.blocked.filter((cell) => !here(cell)), ...board.blocked.filter(here)],
    barriers: [...puzzle.barriers.filter((cell) => !here(cell)), ...board.barriers],
  };
  const others = draft.destinations.filter(({ at }) => !here(at));
  return { ...withFloor(draft, floor), faces, destinations: [...others, ...destinations] };
}

/** @param {Ricochet.Section[]} sections */
export const firstDraft = (sections) =>
  FIRST_FACES.reduce((draft, face, corner) => withSection(draft, sections, corner, face), FIRST_DRAFT);
