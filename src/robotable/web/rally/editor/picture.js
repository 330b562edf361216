// A course in small, for dialogs.
import { h } from "preact";
import { UNIT } from "../../shell/grid.js";
import { flags, floor } from "../floor.js";

/** Decoration, unless it has a label. @param {Rally.Course} course @param {string} [label] @param {Children} [over] */
export const picture = (course, label, over) =>
  h(
    "svg",
    {
      class: "course-picture rally-board",
      viewBox: `-40 -40 ${course.width * UNIT + 80} ${course.height * UNIT + 80}`,
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    floor(course),
    flags(course),
    over,
  );
