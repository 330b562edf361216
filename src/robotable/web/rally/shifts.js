// A course that changes in play: a board as it turns, and where the belts will take the flags.
import { h } from "preact";
import { UNIT, centre, sameCell } from "../shell/grid.js";
import { floor } from "./floor.js";

/** @param {Rally.Course} course @param {Rally.Shift | null | undefined} shift @returns {Rally.Course} */
export const shifted = (course, shift) =>
  shift ? { ...(shift.floor ?? course), flags: shift.flags } : course;

/** The board as it now lies, swinging in from a quarter turn back. @param {Rally.Course} course @param {Rally.Beat | undefined} beat @param {() => Children} flags */
export function turntable(course, beat, flags) {
  if (!beat?.shift?.board) return null;
  const [left, top, across, down] = beat.shift.board;
  const [x, y, width, height] = beat.shift.board.map((cells) => cells * UNIT);
  const share = (/** @type {number} */ cells, /** @type {number} */ side) => `${(100 * cells) / side}%`;
  const style = {
    left: share(left, course.width),
    top: share(top, course.height),
    width: share(across, course.width),
    height: share(down, course.height),
  };
  return h(
    "div",
    { class: "turntable", key: `${beat.register}-${beat.seat}`, style },
    h(
      "svg",
      { viewBox: `${x} ${y} ${width} ${height}` },
      floor(course),
      flags(),
      h("rect", { class: "rim", x, y, width, height }),
    ),
  );
}

/** "2", "1,4" or "3–5". @param {number[]} registers */
const stopLabel = (registers) =>
  registers.length > 2 && registers.every((register, index) => register === registers[0] + index)
    ? `${registers[0]}–${registers.at(-1)}`
    : registers.join(registers.length > 2 ? "" : ",");

/**
 * Each stop is numbered with the registers that leave the flag there.
 * @param {Rally.Course} course @param {Rally.View["flag_routes"]} routes
 * @param {number} [next]  the only flag to show, for a racer
 */
export const flagRoutes = (course, routes, next) =>
  routes.map((route, index) => {
    if (next !== undefined && index !== next) return null;
    const stops = route.map((cell, register) => {
      if (!cell || sameCell(cell, course.flags[index])) return null;
      const registers = route.flatMap((other, at) => (other && sameCell(other, cell) ? [at + 1] : []));
      return (
        registers[0] === register + 1 &&
        h(
          "g",
          { transform: `translate(${centre(cell)})` },
          h("circle", { r: registers.length > 1 ? 40 : 27 }),
          h("text", null, stopLabel(registers)),
        )
      );
    });
    return h("g", { class: "flag-route" }, stops);
  });
