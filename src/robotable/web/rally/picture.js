// A course in small, for lists and dialogs.
import { h } from "preact";
import { useFetched } from "../shell/api.js";
import { UNIT } from "../shell/grid.js";
import { flags, floor } from "./floor.js";

const BOARD_SIDE = 12;
const LARGEST_FLAG = 2.5;

/** A course that the server offers, or null until it has come. @param {string | null} id @returns {Rally.Course | null} */
export const useCourse = (id) => useFetched(id === null ? null : `rally/courses/${encodeURIComponent(id)}`);

/** Decoration, unless it has a label. Without a course it keeps the room. @param {Rally.Course | null} course @param {string} [label] @param {Children} [marks]  drawn over it */
export function picture(course, label, marks) {
  if (!course) return h("div", { class: "course-picture" });
  // The flags are the route, so they stay legible when the cells are not.
  const flagSize = Math.min(LARGEST_FLAG, Math.max(BOARD_SIDE, course.width, course.height) / BOARD_SIDE);
  const margin = marks ? 40 : 14;
  return h(
    "svg",
    {
      class: "course-picture rally-board",
      style: { "--flag-size": String(flagSize) },
      viewBox: `${-margin} ${-margin} ${course.width * UNIT + 2 * margin} ${course.height * UNIT + 2 * margin}`,
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    floor(course),
    flags(course),
    marks,
  );
}
