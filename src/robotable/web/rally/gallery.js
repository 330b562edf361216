// The dialog of all the courses on offer, and the way to host a file of one's own.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { Dialog, button } from "../shell/controls.js";
import { courseAbout, findingText } from "./content.js";
import { examine, facts, lengthsAt } from "./course-facts.js";
import { picture, useCourse } from "./picture.js";

/** @typedef {Wire.Rally.CourseSummary} Offered */

/** @param {{id: string}} props */
const PictureOf = ({ id }) => picture(useCourse(id));

/** @param {{host: (text: string) => void}} props */
function OwnCourse({ host }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [fault, setFault] = useState("");
  const load = async () => {
    const file = input.current?.files?.[0];
    if (!input.current || !file) return;
    input.current.value = ""; // Or the same file, once mended, would not count as a change.
    try {
      const { text, faults } = await examine(file);
      if (faults.length) throw new Error(findingText(faults[0]));
      host(text);
    } catch (error) {
      setFault(
        t("rally-course-file-fault", { file: file.name, fault: /** @type {Error} */ (error).message }),
      );
    }
  };
  return h(
    "div",
    { class: "own-course" },
    button(t("rally-course-load"), () => input.current?.click()),
    h("a", { class: "button", href: "/editor", target: "_blank" }, t("rally-course-make")),
    h("input", { ref: input, type: "file", hidden: true, onChange: load }),
    fault && h("p", { class: "fault", role: "alert" }, fault),
  );
}

/** @param {{courses: Offered[], options: Options, choose: (options: Options) => void, close: () => void}} props */
export function Gallery({ courses, options, choose, close }) {
  /** @param {Offered} course */
  const minutes = (course) => lengthsAt(course, options)[0]?.minutes ?? 0; // Unmeasured courses come first.
  /** @param {Offered} course */
  const card = (course) =>
    button(
      [
        h(PictureOf, { id: course.id }),
        h(
          "span",
          { class: "course-text" },
          h("b", null, h("bdi", null, course.name)),
          h("span", { class: "course-about" }, courseAbout(course)),
          facts(course, options),
        ),
      ],
      () => choose({ course: course.id, course_file: null }),
      { key: course.id, "aria-pressed": !options.course_file && course.id === options.course },
    );
  return h(
    Dialog,
    { title: t("rally-course-choose"), close },
    h(OwnCourse, { host: (text) => choose({ course_file: text }) }),
    h("div", { class: "courses" }, [...courses].sort((a, b) => minutes(a) - minutes(b)).map(card)),
    h("p", { class: "course-about" }, t("rally-course-footnote")),
  );
}
