// The choice of a course, in the lobby.
import { h } from "preact";
import { useFetched } from "../shell/api.js";
import { optionRows } from "../shell/controls.js";
import { UNIT } from "../shell/grid.js";
import { flags, floor } from "./floor.js";

/** @param {{id: string}} props */
function CoursePicture({ id }) {
  /** @type {Rally.Course | null} */
  const course = useFetched(`rally/courses/${encodeURIComponent(id)}`);
  if (!course) return h("div", { class: "course-picture" });
  const viewBox = `-14 -14 ${course.width * UNIT + 28} ${course.height * UNIT + 28}`;
  return h(
    "svg",
    { class: "course-picture rally-board", viewBox, role: "img", "aria-label": `A map of ${course.name}` },
    floor(course),
    flags(course),
  );
}

/** @param {SetupProps} props */
export function Picker({ options, change }) {
  /** @type {{id: string, name: string, docks: number, about: string}[]} */
  const courses = useFetched("rally/courses") ?? [];
  const chosen = courses.find(({ id }) => id === options.course);
  /** @type {Choice} */
  const course = {
    key: "course",
    label: "Course",
    help: chosen ? `${chosen.about} ${chosen.docks} docks.` : "",
    values: courses.map(({ id, name }) => [id, name]),
  };
  return [...optionRows([course], options, change), chosen && h(CoursePicture, { id: chosen.id })];
}
