// Zooming and panning a course. It shows all of it if the cells are then large, and otherwise follows one's robot.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { noFling } from "../shell/controls.js";
import { UNIT, centre } from "../shell/grid.js";

const READABLE_PIXELS = 19;
const CLOSE_PIXELS = 26;
const LARGE_PIXELS = 34;
const FRAMED_PIXELS = 44;
const CLOSEST_PIXELS = 110;
const MARGIN = 14;
const EDGE_PIXELS = 26;
const TAP_PIXELS = 8;
// Cells a side. Such a board needs no closer look, and a button for one would cover a cell.
const SMALL_SIDE = 6;
const ONE_BOARD = 12;
const SLIGHTLY = 1.05;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** The middle and the scale that show these cells, and those around them. @param {Cell[]} cells @param {number[]} size */
function framing(cells, size) {
  const spans = [0, 1].map((axis) => cells.map((cell) => centre(cell)[axis]));
  const fits = spans.map((span, axis) => size[axis] / (Math.max(...span) - Math.min(...span) + 3 * UNIT));
  return {
    middle: spans.map((span) => (Math.min(...span) + Math.max(...span)) / 2),
    scale: Math.min(...fits, FRAMED_PIXELS / UNIT),
  };
}

/**
 * The scale at which to follow a robot. A course that is taller than the room fills the width, and a wider one the height.
 * @param {Rally.Course} course @param {number} whole  the scale that shows all of it @param {number[]} size  of the room
 */
function followingScale(course, whole, [width, height]) {
  const filling = Math.min(width / (course.width * UNIT + 2 * MARGIN), FRAMED_PIXELS / UNIT);
  const fills = course.height > ONE_BOARD && whole * UNIT < LARGE_PIXELS && filling > whole * SLIGHTLY;
  const scale = fills ? filling : whole;
  const close = clamp(height / (course.height * UNIT + 2 * MARGIN), CLOSE_PIXELS / UNIT, LARGE_PIXELS / UNIT);
  return scale * UNIT < READABLE_PIXELS ? close : scale;
}

/**
 * @param {Rally.Course} course @param {Cell | undefined} follow  the cell to keep in sight
 * @param {(cell: Cell) => void} tap
 * @param {Cell[]} [inSight]  cells to frame, in place of following one
 */
export function useCamera(course, follow, tap, inSight) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [size, setSize] = useState([0, 0]);
  // Null is the usual scale. Zero shows the whole course, however the room changes.
  const [zoom, setZoom] = useState(/** @type {number | null} */ (null));
  // Panning holds only until the robot moves.
  const [pan, setPan] = useState(/** @type {{middle: number[], from: string} | null} */ (null));
  const touch = useRef({ pointers: /** @type {Map<number, Cell>} */ (new Map()), travelled: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (frame.current);
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const extent = [course.width * UNIT, course.height * UNIT];
  const whole = Math.min(...extent.map((length, axis) => size[axis] / (length + 2 * MARGIN))) || 1;
  const framed = inSight && framing(inSight, size);
  const usual = framed?.scale ?? (follow ? followingScale(course, whole, size) : whole);
  const scale = Math.max(whole, zoom ?? usual);
  const panned = pan?.from === String(follow) ? pan : null;
  const wanted =
    panned?.middle ?? framed?.middle ?? (follow ? centre(follow) : extent.map((length) => length / 2));
  const middle = extent.map((length, axis) => {
    const reach = Math.min(length / 2, size[axis] / scale / 2 - MARGIN);
    return clamp(wanted[axis], reach, length - reach);
  });
  const offset = middle.map((value, axis) => size[axis] / 2 - value * scale);
  /** @param {number} factor */
  const magnify = (factor) => setZoom(clamp(scale * factor, whole, Math.max(whole, CLOSEST_PIXELS / UNIT)));

  /** Where on the frame's edge a cell that is out of sight lies, and at what angle. @param {Cell} cell */
  function bearing(cell) {
    const away = centre(cell).map((value, axis) => (value - middle[axis]) * scale);
    const measured = Math.min(...size) > 2 * EDGE_PIXELS;
    if (!measured || away.every((pixels, axis) => Math.abs(pixels) <= size[axis] / 2)) return null;
    const share = Math.min(...away.map((pixels, axis) => (size[axis] / 2 - EDGE_PIXELS) / Math.abs(pixels)));
    return {
      place: away.map((pixels, axis) => size[axis] / 2 + pixels * share),
      angle: (Math.atan2(away[1], away[0]) * 180) / Math.PI,
    };
  }

  const zoomed = scale > whole * 1.01;
  const { pointers } = touch.current;
  const handlers = {
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      if (!pointers.size) touch.current.travelled = 0;
      pointers.set(event.pointerId, [event.clientX, event.clientY]);
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    },
    onPointerMove: (/** @type {PointerEvent} */ event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      /** @type {Cell} */
      const now = [event.clientX, event.clientY];
      const other = [...pointers.values()].find((point) => point !== last);
      pointers.set(event.pointerId, now);
      touch.current.travelled += Math.hypot(now[0] - last[0], now[1] - last[1]);
      if (other)
        magnify(
          Math.hypot(now[0] - other[0], now[1] - other[1]) /
            (Math.hypot(last[0] - other[0], last[1] - other[1]) || 1),
        );
      else
        setPan({
          middle: middle.map((value, axis) => value - (now[axis] - last[axis]) / scale),
          from: String(follow),
        });
    },
    onPointerUp: (/** @type {PointerEvent} */ event) => {
      const box = frame.current?.getBoundingClientRect();
      if (!pointers.delete(event.pointerId) || !box || touch.current.travelled > TAP_PIXELS) return;
      const [x, y] = [event.clientX - box.left, event.clientY - box.top].map((value, axis) =>
        Math.floor((value - offset[axis]) / scale / UNIT),
      );
      tap([x, y]);
    },
    onTouchMove: noFling,
    onPointerCancel: (/** @type {PointerEvent} */ event) => pointers.delete(event.pointerId),
    onWheel: (/** @type {WheelEvent} */ event) => magnify(event.deltaY < 0 ? 1.12 : 1 / 1.12),
  };
  return {
    frame,
    handlers,
    bearing,
    offset,
    scale,
    glides: !panned && !pointers.size && scale > whole,
    // A pinch is followed at once.
    room: pointers.size ? null : String([size, extent]),
    zoomed,
    needsButton: zoomed || Math.max(course.width, course.height) > SMALL_SIDE,
    toggle: () => setZoom(zoomed ? 0 : usual > whole * SLIGHTLY ? null : whole * 1.7),
  };
}
