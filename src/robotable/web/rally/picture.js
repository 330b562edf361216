// A course in small, for lists and dialogs.
import { h } from "preact";
import { UNIT } from "../shell/grid.js";
import { flags, floor } from "./floor.js";

/** Decoration, unless it has a label. @param {Rally.Course} course @param {string} [label] @param {Children} [marks]  drawn over it */
export function picture(course, label, marks) {
  const margin = marks ? 40 : 14;
  return h(
    "svg",
    {
      class: "course-picture rally-board",
      viewBox: `${-margin} ${-margin} ${course.width * UNIT + 2 * margin} ${course.height * UNIT + 2 * margin}`,
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    floor(course),
    flags(course),
    marks,
  );
}
