// The draft as a surface to paint on, by pointer or by keyboard.
import { h } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { noFling, useKeys } from "../../shell/controls.js";
import { same } from "../../shell/draft-store.js";
import { ARROW_KEYS, STEPS, UNIT, ahead, onCell, sameCell, wallPath } from "../../shell/grid.js";
import { cursorAt, flags, floor } from "../floor.js";
import { cellAt, edgeAt } from "./strokes.js";
import { ERASER } from "./tools.js";

/** @typedef {import("./strokes.js").Point} Point */
/** @typedef {import("./tools.js").Tool} Tool */

const MARGIN = 45; // For the rulers, and to reach the rim from outside.
const CLOSE_PIXELS = 46;
const ZOOM = 1.6;

/** @param {number} count @param {(middle: number) => object} place */
const ruler = (count, place) =>
  Array.from({ length: count }, (_, index) => h("text", { ...place((index + 0.5) * UNIT) }, index));

/** @param {Cell} cell @param {Direction} [side] @returns {Point} */
const pointIn = ([x, y], side) =>
  side ? [x + 0.5 + 0.4 * STEPS[side][0], y + 0.5 + 0.4 * STEPS[side][1]] : [x + 0.5, y + 0.5];

/**
 * @typedef {object} Props
 * @property {import("./draft.js").History} history
 * @property {Tool} tool
 * @property {import("./strokes.js").Settings} settings
 * @property {boolean} zoomed
 * @property {Cell | null} cursor
 * @property {(cell: Cell | null) => void} point  moves the cursor
 * @property {import("./report.js").Note[]} notes
 * @property {Children} [children]  a line to show above it
 */

/** @param {Props} props */
export function Canvas({ history, tool, settings, cursor, point, notes, zoomed, children }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const stroke = useRef(/** @type {{id: number, tool: Tool, points: Point[]} | null} */ (null));
  const [preview, setPreview] = useState(/** @type {import("./draft.js").Draft | null} */ (null));
  const [hover, setHover] = useState(/** @type {Point | null} */ (null));
  // 0 fits the course to the frame.
  const cellPixels = useMemo(
    () => (zoomed ? Math.max(CLOSE_PIXELS, ZOOM * (svg.current?.getScreenCTM()?.a ?? 0) * UNIT) : 0),
    [zoomed],
  );
  const draft = preview ?? history.current();
  const { width, height } = draft;
  const drawing = useMemo(() => [floor(draft), flags(draft)], [draft]);
  const inside = (/** @type {Cell} */ [x, y]) => x >= 0 && y >= 0 && x < width && y < height;
  const at = cursor && inside(cursor) ? cursor : null;
  const aim = hover ?? (at && pointIn(at, tool.edge ? settings.way : undefined));
  useLayoutEffect(() => {
    if (at && cellPixels && !hover)
      svg.current?.querySelector(".asked")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor, cellPixels]);

  /** @param {Tool} used @param {Point[]} points */
  const painted = (used, points) => used.stroke?.(history.current(), points, settings) ?? history.current();
  /** @param {PointerEvent} event @returns {Point} */
  function placeOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [x / UNIT, y / UNIT];
  }
  function drop() {
    stroke.current = null;
    setPreview(null);
  }
  const pointer = {
    onPointerDown(/** @type {PointerEvent} */ event) {
      if (stroke.current && !event.isPrimary) return drop(); // A second finger zooms or scrolls.
      if (!event.isPrimary || ![0, 2].includes(event.button)) return;
      svg.current?.setPointerCapture(event.pointerId);
      stroke.current = { id: event.pointerId, tool: event.button ? ERASER : tool, points: [placeOf(event)] };
      setPreview(painted(stroke.current.tool, stroke.current.points));
    },
    onPointerMove(/** @type {PointerEvent} */ event) {
      if (event.pointerType !== "touch") setHover(placeOf(event));
      if (stroke.current?.id !== event.pointerId) return;
      const moves = event.getCoalescedEvents?.() ?? [];
      stroke.current.points.push(...(moves.length ? moves : [event]).map(placeOf));
      const next = painted(stroke.current.tool, stroke.current.points);
      // Most moves stay in their cell, and a large course is slow to draw.
      setPreview((last) => (last && same(last, next) ? last : next));
    },
    onPointerUp(/** @type {PointerEvent} */ event) {
      if (stroke.current?.id !== event.pointerId) return;
      history.change(painted(stroke.current.tool, stroke.current.points));
      const cell = cellAt(placeOf(event));
      point(inside(cell) ? cell : null);
      drop();
    },
    onPointerCancel: drop,
    onPointerLeave: () => setHover(null),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
    onTouchMove: (/** @type {TouchEvent} */ event) =>
      tool.stroke && event.touches.length === 1 && noFling(event),
  };

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const way = ARROW_KEYS[event.key];
    const used = { " ": tool, Enter: tool, Delete: ERASER, Backspace: ERASER }[event.key];
    if (event.key === "Escape") return stroke.current ? drop() : point(null);
    if ((!way && !used) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    setHover(null);
    if (!at) return point([0, 0]);
    if (used) return history.change(painted(used, [pointIn(at, used.edge ? settings.way : undefined)]));
    if (!way) return;
    if (event.shiftKey && tool.edge) return history.change(painted(tool, [pointIn(at, way)]));
    const next = ahead(at, way);
    if (event.shiftKey) history.change(painted(tool, [pointIn(at), pointIn(next)]));
    if (inside(next)) point(next);
  }
  // The arrows lead here from anywhere but the list of findings, which they scroll.
  useKeys((key) => {
    if (!ARROW_KEYS[key] || document.activeElement?.matches("section")) return false;
    svg.current?.focus();
    if (!at) point([0, 0]);
    return true;
  });

  const extent = [width, height].map((side) => side * UNIT + 2 * MARGIN);
  const [across, down] = extent.map((length) => (cellPixels ? `${(length * cellPixels) / UNIT}px` : "100%"));
  const aimed = aim && cellAt(aim);
  return h(
    "div",
    { class: "board" },
    children,
    h(
      "div",
      { class: "canvas" },
      h(
        "svg",
        {
          ref: svg,
          class: `rally-board ${tool.stroke ? "painting" : ""}`,
          viewBox: `${-MARGIN} ${-MARGIN} ${extent.join(" ")}`,
          style: { width: across, height: down },
          role: "application",
          "aria-label": t("editor-canvas"),
          tabindex: 0,
          onKeyDown,
          ...pointer,
        },
        h(
          "g",
          { class: "rulers", "aria-hidden": true },
          ruler(width, (x) => ({ x, y: -26 })),
          ruler(height, (y) => ({ x: -27, y })),
        ),
        h("g", { "aria-hidden": true }, drawing),
        aimed && inside(aimed) && cursorAt(aimed),
        aim &&
          tool.edge &&
          inside(/** @type {Cell} */ (edgeAt(draft, aim).slice(0, 2))) &&
          h("path", { class: hover ? "aim" : "aim keyed", d: wallPath([edgeAt(draft, aim)]) }),
        notes.map(
          ({ at: cell, kind, number }, index) =>
            cell &&
            !notes.slice(0, index).some((other) => other.at && sameCell(other.at, cell)) &&
            h(
              "g",
              { class: `pin ${kind}`, transform: onCell(cell), "aria-hidden": true },
              h("rect", { x: -48, y: -48, width: 96, height: 96, rx: 12 }),
              h("circle", { cx: 42, cy: -42, r: 26 }),
              h("text", { x: 42, y: -42 }, number),
            ),
        ),
      ),
    ),
  );
}
