// A course that changes in play: a board as it turns, and where the belts will take the flags.
import { h } from "preact";
import { UNIT, centre, sameCell } from "../shell/grid.js";
import { floor } from "./floor.js";

/** @param {Rally.Course} course @param {Rally.Shift | null | undefined} shift @returns {Rally.Course} */
export const shifted = (course, shift) =>
  shift ? { ...(shift.floor ?? course), flags: shift.flags } : course;

/** The board as it now lies, swinging in from a quarter turn back. @param {Rally.Course} course @param {Rally.Beat | undefined} beat */
export function turntable(course, beat) {
  if (!beat?.shift?.board) return null;
  const [x, y, width, height] = beat.shift.board.map((cells) => cells * UNIT);
  const area = { x, y, width, height };
  return h(
    "g",
    { class: "turntable", key: `${beat.register}-${beat.seat}` },
    h("rect", { class: "well", ...area }),
    h(
      "g",
      { class: "plate", style: { transformOrigin: `${x + width / 2}px ${y + height / 2}px` } },
      h("svg", { ...area, viewBox: `${x} ${y} ${width} ${height}` }, floor(course)),
      h("rect", { class: "edge", ...area }),
    ),
  );
}

/**
 * Each stop is numbered with the first register that leaves the flag there.
 * @param {Rally.Course} course @param {Rally.View["flag_routes"]} routes
 * @param {number} [next]  the only flag to show, for a racer
 */
export const flagRoutes = (course, routes, next) =>
  routes.map((route, index) => {
    if (next !== undefined && index !== next) return null;
    const from = course.flags[index];
    const stops = route.flatMap((cell, register) =>
      cell && !sameCell(cell, from) && route.findIndex((other) => other && sameCell(other, cell)) === register
        ? [
            h(
              "g",
              { transform: `translate(${centre(cell)})` },
              h("circle", { r: 27 }),
              h("text", null, register + 1),
            ),
          ]
        : [],
    );
    return h("g", { class: "flag-route" }, stops);
  });
