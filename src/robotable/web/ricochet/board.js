// Draws a board and a scene on it, and reports which robot is touched.
import { h } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { LOCALE, t } from "../shell/catalogues.js";
import { UNIT, centre, cssPlace, gridPath, onCell, platesPath, sameCell, wallPath } from "../shell/grid.js";
import { reducedMotion } from "../shell/preferences.js";
import { destinationShape, letterOf, robotShape } from "./pieces.js";
import { placed, robotsAfter } from "./slide.js";

const SLIDE_MS = 260;
const RIM = 14;
const SMALL_SIDE = 10; // Up to here cells are so large that a ring round one would hide its walls.

/** @param {Ricochet.Board} board @param {Ricochet.Destination[]} destinations */
export function floor(board, destinations) {
  const size = { width: board.width * UNIT, height: board.height * UNIT };
  return h(
    "g",
    null,
    h("rect", { class: "floor", ...size }),
    h("path", { class: "darker-plates", d: platesPath(board.width, board.height) }),
    h("path", { class: "grid", d: gridPath(board.width, board.height) }),
    destinations.map((destination) =>
      h("g", { class: "dimmed", transform: onCell(destination.at) }, destinationShape(destination)),
    ),
    board.barriers.map((barrier) =>
      h(
        "g",
        { class: `barrier ${barrier[3]}`, transform: onCell(barrier) },
        h("path", { d: barrier[2] === "/" ? "M-36 36 36-36" : "M-36-36 36 36" }),
        h("text", { x: barrier[2] === "/" ? -24 : 24, y: -24 }, letterOf(barrier[3])),
      ),
    ),
  );
}

/** @param {Ricochet.Board} board */
export const walls = (board) =>
  h(
    "g",
    { class: "walls" },
    h("path", { class: "cast", d: wallPath(board.walls), transform: "translate(4 7)" }),
    h("path", { d: wallPath(board.walls) }),
    h("rect", { x: 0, y: 0, width: board.width * UNIT, height: board.height * UNIT, rx: 8 }),
    board.blocked.map(([x, y]) =>
      h("rect", { class: "blocked", x: x * UNIT, y: y * UNIT, width: UNIT, height: UNIT }),
    ),
  );

/** Each trail runs a little off centre, so that two in one row stay apart. @param {Ricochet.Slide[]} slides */
function trails(slides) {
  const lines = slides.map(({ robot, path }, index) => {
    const offset = (((index + 1) % 3) - 1) * 13;
    const points = path.map((cell) => centre(cell).map((value) => value + offset));
    const [from, to = from] = points;
    // Off the middle, so that a move and its reverse do not share a spot.
    const label = from?.map((value, axis) => value + (to[axis] - value) * 0.42) ?? [0, 0];
    return { robot, points, label };
  });
  return h(
    "g",
    null,
    lines.map(({ robot, points }) =>
      h("polyline", { class: `trail ${robot}`, points: points.join(" "), pathLength: 1 }),
    ),
    lines.map(({ robot, label }, index) =>
      h(
        "g",
        { class: `step ${robot}`, transform: `translate(${label})` },
        h("circle", { r: 32 }),
        h("text", null, index + 1),
      ),
    ),
  );
}

/** @param {{color: Ricochet.Color, at: Cell, path: Cell[] | undefined, marks: string, halo: number, pick?: (color: Ricochet.Color) => void}} props */
function Robot({ color, at, path, marks, halo, pick }) {
  const element = useRef(/** @type {SVGGElement | null} */ (null));
  const before = useRef(at);
  useLayoutEffect(() => {
    const cells = path && sameCell(path[0], before.current) ? path : [before.current, at];
    if (!sameCell(before.current, at) && !reducedMotion()) {
      element.current?.animate(
        cells.map((cell) => ({ transform: cssPlace(cell) })),
        { duration: SLIDE_MS, easing: "ease-out" },
      );
    }
    before.current = at;
  }, [at[0], at[1]]);
  return h(
    "g",
    {
      ref: element,
      class: `piece ${color} ${marks}`,
      "data-robot": color,
      "data-at": String(at),
      style: { transform: cssPlace(at) },
      onPointerDown: () => pick?.(color),
    },
    h("circle", { class: "halo", r: halo }),
    robotShape(color),
  );
}

/** A cell as the values of `ricochet-place`. @param {Cell} cell */
export const place = ([x, y]) => ({ column: x + 1, row: y + 1 });

/** @param {Ricochet.Scene} scene */
function describe({ chip, start, slides }) {
  const robots = placed(robotsAfter(start, slides)).map(([color, cell]) =>
    t("ricochet-board.robot", { color, ...place(cell) }),
  );
  return t("ricochet-board", { ...place(chip.at), robots: robots.join(t("ricochet-board.between")) });
}

/**
 * @param {{board: Ricochet.Board, destinations: Ricochet.Destination[], scene: Ricochet.Scene,
 *   picked?: Ricochet.Color, pick?: (color: Ricochet.Color) => void, children?: Children}} props
 *   The children are drawn on top
 */
export function Board({ board, destinations, scene, picked, pick, children }) {
  const { chip, start, slides } = scene;
  // Every update brings an equal board in a new object, so it is drawn again only if its content changes.
  const content = JSON.stringify([
    board.width,
    board.height,
    board.walls,
    board.blocked,
    board.barriers,
    destinations,
  ]);
  const [under, over] = useMemo(() => [floor(board, destinations), walls(board)], [content, LOCALE]);
  const last = slides.at(-1);
  const small = Math.max(board.width, board.height) <= SMALL_SIDE;
  const hub =
    board.blocked.length === 4 &&
    board.blocked.every((a) => board.blocked.every((b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 2)) &&
    [0, 1].map((axis) => board.blocked.reduce((sum, cell) => sum + centre(cell)[axis] / 4, 0));
  return h(
    "svg",
    {
      class: "ricochet-board",
      viewBox: `${-RIM} ${-RIM} ${board.width * UNIT + 2 * RIM} ${board.height * UNIT + 2 * RIM}`,
      role: "img",
      "aria-label": describe(scene),
    },
    under,
    h(
      "g",
      { class: `live ${chip.color}`, transform: onCell(chip.at), key: String(chip.at) },
      !small && h("circle", { class: "beacon", r: 84 }),
      h("rect", { x: -50, y: -50, width: UNIT, height: UNIT }),
      destinationShape(chip),
    ),
    over,
    hub &&
      h(
        "g",
        { transform: `translate(${hub}) scale(1.5)` },
        h("circle", { class: "hub", r: 54 }),
        destinationShape(chip),
      ),
    placed(start).map(([color, cell]) =>
      h(
        "g",
        { class: `starting-chip ${color}`, transform: onCell(cell) },
        h("circle", { r: 30 }),
        h("text", null, letterOf(color)),
      ),
    ),
    trails(slides),
    placed(robotsAfter(start, slides)).map(([color, at]) =>
      h(Robot, {
        key: color,
        color,
        at,
        path: last?.robot === color ? last.path : undefined,
        marks: color === picked ? "picked" : color !== chip.color ? "" : picked ? "waiting" : "wanted",
        halo: small ? 54 : 68,
        pick,
      }),
    ),
    children,
  );
}
