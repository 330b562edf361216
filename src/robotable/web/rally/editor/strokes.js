// What a tap or a drag does to a draft. Each takes the whole stroke so far, and the draft from before it.
import { ahead, headingOf, sameCell, turned, walled } from "../../shell/grid.js";
import { onCourse } from "../course.js";
import { entriesOf } from "../elements.js";
import { FLOORS, MAX_DOCKS, MAX_FLAGS, ON_WALLS, OVERLAYS, trimmed, withParts } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Part} Part */
/** @typedef {import("./draft.js").Element} Element */
/** @typedef {[number, number]} Point  A place, counted in cells: the first cell's middle is 0.5, 0.5. */
/** @typedef {{way: Direction, gear: "left" | "right", beams: number, registers: number[]}} Settings */
/** @typedef {(draft: Draft, points: Point[], settings: Settings) => Draft} Stroke */

const MARKERS = /** @type {const} */ (["flags", "docks"]);
// All in cells.
const SLACK = 0.15; // How far a drag must go into the next cell, so that a shaky hand stays in its lane.
const WALL_RUN = 0.6;
const BESIDE_WALL = 0.2;

/** @param {Point} point @returns {Cell} */
export const cellAt = ([x, y]) => [Math.floor(x), Math.floor(y)];

/** The nearest edge, from the side that is on the course. @param {Draft} draft @param {Point} point @returns {Wall} */
export function edgeAt(draft, point) {
  const cell = cellAt(point);
  const [dx, dy] = point.map((value, axis) => value - cell[axis] - 0.5);
  const side = headingOf(dx, dy);
  return onCourse(draft, cell) ? [...cell, side] : [...ahead(cell, side), turned(side, 2)];
}

/** @param {Cell} from @param {Point} to @returns {Direction} */
const towards = ([x, y], to) => headingOf(to[0] - x, to[1] - y);

/** The cells that a stroke crosses, each beside the last. Going back takes a cell off. @param {Point[]} points */
function pathOf(points) {
  const path = [cellAt(points[0])];
  for (const [x, y] of points)
    for (;;) {
      const last = path[path.length - 1];
      if (Math.max(Math.abs(x - 0.5 - last[0]), Math.abs(y - 0.5 - last[1])) <= 0.5 + SLACK) break;
      const next = ahead(last, towards(last, [x - 0.5, y - 0.5]));
      if (path.length > 1 && sameCell(next, path[path.length - 2])) path.pop();
      else path.push(next);
    }
  return path;
}

/** @param {Draft} draft @param {Part} part @param {Element} cell */
const found = (draft, part, cell) => entriesOf(draft, part).find((element) => sameCell(element, cell));

/** @param {Draft} draft @param {readonly Part[]} parts @param {Element} cell */
const without = (draft, parts, cell) =>
  withParts(draft, parts, (elements) => elements.filter((element) => !sameCell(element, cell)));

/** @param {Draft} draft @param {Part} part @param {Element} element */
const adding = (draft, part, element) => withParts(draft, [part], (elements) => [...elements, element]);

/** A cell has one kind of floor, and nothing stands on a pit. @param {Draft} draft @param {Part} part @param {Element} element */
const laid = (draft, part, element) =>
  onCourse(draft, [element[0], element[1]])
    ? adding(
        without(draft, part === "pits" ? [...FLOORS, ...OVERLAYS, ...MARKERS] : FLOORS, element),
        part,
        element,
      )
    : draft;

/** @param {Part} part @returns {Stroke} */
const belt = (part) => (draft, points, settings) => {
  const path = pathOf(points);
  if (path.length === 1) {
    const old = found(draft, part, path[0]);
    return laid(draft, part, [...path[0], old ? turned(old[2], 1) : settings.way]);
  }
  return path.reduce((sofar, cell, index) => {
    if (index + 1 < path.length) return laid(sofar, part, [...cell, towards(cell, path[index + 1])]);
    const joins = found(sofar, "belts", cell) ?? found(sofar, "express", cell);
    const way = towards(path[index - 1], cell);
    // Going over a run again, to reverse it or change its kind, changes its last cell too.
    const before = found(draft, "belts", path[index - 1]) ?? found(draft, "express", path[index - 1]);
    const redrawn = joins && (joins[2] === turned(way, 2) || (joins[2] === way && before?.[2] === way));
    return joins && !redrawn ? sofar : laid(sofar, part, [...cell, way]);
  }, draft);
};

/** @param {Part} part @returns {Stroke} */
const gear = (part) => (draft, points, settings) => {
  const path = pathOf(points);
  const old = path.length === 1 && found(draft, part, path[0]);
  const way = old ? (old[2] === "left" ? "right" : "left") : settings.gear;
  return path.reduce((sofar, cell) => laid(sofar, part, [...cell, way]), draft);
};

/** @param {Part} part @returns {Stroke} */
const tile = (part) => (draft, points) => {
  const path = pathOf(points);
  if (path.length === 1 && found(draft, part, path[0])) return without(draft, [part], path[0]);
  return path.reduce((sofar, cell) => laid(sofar, part, cell), draft);
};

/** @type {Stroke} */
export function gap(draft, points) {
  const path = pathOf(points);
  const rest = path.reduce((sofar, cell) => without(sofar, ["gaps"], cell), draft);
  if (found(draft, "gaps", path[0])) return rest;
  const cut = trimmed(
    path.reduce((sofar, cell) => adding(without(sofar, ["gaps"], cell), "gaps", cell), rest),
  );
  // A course with no cell has no file.
  return cut.gaps.length < cut.width * cut.height ? cut : draft;
}

/** @param {Draft} draft @param {Wall} edge */
const withWall = (draft, edge) =>
  walled(draft.walls, edge, edge[2]) || !onCourse(draft, [edge[0], edge[1]])
    ? draft
    : adding(draft, "walls", edge);

/** What hangs on the wall goes with it. @param {Draft} draft @param {Wall} edge */
const withoutWall = (draft, edge) =>
  withParts(draft, ["walls", ...ON_WALLS], (elements, part) =>
    elements.filter((element) => !walled([edge], element, turned(element[2], part === "walls" ? 0 : 2))),
  );

/** @type {Stroke} */
export function wall(draft, points) {
  const [from, to] = [points[0], points[points.length - 1]];
  const lengths = from.map((value, axis) => Math.abs(to[axis] - value));
  if (Math.max(...lengths) < WALL_RUN) {
    const edge = edgeAt(draft, from);
    return (walled(draft.walls, edge, edge[2]) ? withoutWall : withWall)(draft, edge);
  }
  const along = lengths[0] > lengths[1] ? 0 : 1;
  const [low, high] = [from[along], to[along]].sort((a, b) => a - b);
  const line = Math.round(from[1 - along]) + 0.01;
  for (let at = Math.floor(low + SLACK) + 0.5; at - 0.5 < high - SLACK; at++)
    draft = withWall(draft, edgeAt(draft, along ? [line, at] : [at, line]));
  return draft;
}

/** @param {Part} part @param {(settings: Settings) => unknown[]} values @returns {Stroke} */
const onWall = (part, values) => (draft, points, settings) => {
  const edge = edgeAt(draft, points[points.length - 1]);
  const [x, y, side] = edge;
  if (!onCourse(draft, [x, y])) return draft;
  /** @type {Element} */
  const wanted = [x, y, turned(side, 2), ...values(settings)];
  const others = withParts(draft, [part], (elements) =>
    elements.filter((element) => !sameCell(element, wanted) || element[2] !== wanted[2]),
  );
  const again = entriesOf(draft, part).some((element) => String(element) === String(wanted));
  return again ? others : withWall(adding(others, part, wanted), edge);
};

/** A tap on one that is already as wanted takes it away. @param {Part} part @param {(settings: Settings) => unknown[]} values @returns {Stroke} */
const overlay = (part, values) => (draft, points, settings) => {
  const path = pathOf(points);
  /** @param {Cell} cell @returns {Element} */
  const wanted = (cell) => [...cell, ...values(settings)];
  if (path.length === 1 && String(found(draft, part, path[0])) === String(wanted(path[0])))
    return without(draft, [part], path[0]);
  return path
    .filter((cell) => onCourse(draft, cell) && !found(draft, "pits", cell))
    .reduce((sofar, cell) => adding(without(sofar, [part], cell), part, wanted(cell)), draft);
};

/** The stroke that paints an element of the table. @param {import("../elements.js").Element} element @returns {Stroke} */
export function strokeFor({ name, layer, tool: { setting } }) {
  if (layer === "floor") return (setting === "way" ? belt : setting === "gear" ? gear : tile)(name);
  return (layer === "wall" ? onWall : overlay)(name, (settings) => (setting ? [settings[setting]] : []));
}

/** @param {"flags" | "docks"} part @returns {Stroke} */
export const marker = (part) => (draft, points, settings) => {
  const path = pathOf(points);
  const [held, to] = [found(draft, part, path[0]), path[path.length - 1]];
  if (!onCourse(draft, to) || found(draft, "pits", to)) return draft;
  const there = found(draft, part, to);
  if (!held) {
    const full = draft[part].length >= (part === "flags" ? MAX_FLAGS : MAX_DOCKS);
    return full || there ? draft : adding(draft, part, part === "flags" ? to : [...to, settings.way]);
  }
  if (path.length === 1 && part === "flags") return without(draft, [part], held);
  /** @param {Element} element @returns {Element} */
  const moved = (element) => {
    if (element !== held && element !== there) return element;
    if (path.length === 1) return [...to, turned(element[2], 1)];
    return [...(element === held ? to : path[0]), ...element.slice(2)];
  };
  return withParts(draft, [part], (elements) => elements.map(moved));
};

/** @param {Draft} draft @param {Cell} cell */
const withoutWalls = (draft, cell) =>
  /** @type {const} */ (["N", "E", "S", "W"]).reduce(
    (sofar, way) => withoutWall(sofar, [...cell, way]),
    draft,
  );

/** @type {Stroke} */
export function erase(draft, points) {
  const path = pathOf(points);
  const layers = [MARKERS, ON_WALLS, OVERLAYS, FLOORS];
  if (path.length > 1)
    return path.reduce((sofar, cell) => withoutWalls(without(sofar, layers.flat(), cell), cell), draft);
  const edge = edgeAt(draft, points[0]);
  const off = points[0].map((value) => Math.abs(value - Math.round(value)));
  if (Math.min(...off) < BESIDE_WALL && walled(draft.walls, edge, edge[2])) return withoutWall(draft, edge);
  const top = [...layers, /** @type {const} */ (["gaps"])].find((parts) =>
    parts.some((part) => found(draft, part, path[0])),
  );
  return top ? without(draft, top, path[0]) : withoutWalls(draft, path[0]);
}
