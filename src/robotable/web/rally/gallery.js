// The dialog of all the courses that a host can choose from, and the ways to bring or make another.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { Dialog, button } from "../shell/controls.js";
import { courseAbout, courseName } from "./content.js";
import { facts, lengthsAt } from "./course-facts.js";
import { pickFile } from "./course-files.js";
import { Shelves, editorLink } from "./course-shelves.js";
import { MakerDialog } from "./maker.js";
import { picture, useCourse } from "./picture.js";

/** @typedef {Wire.Rally.CourseSummary} Offered */
/** @typedef {import("./bringing.js").Bringing} Bringing */

/** @param {{id: string}} props */
const PictureOf = ({ id }) => picture(useCourse(id));

/** @param {{trouble: import("./bringing.js").Trouble}} props */
function Refusal({ trouble }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [trouble]);
  return h(
    "div",
    { class: "own-course", ref: box },
    h("p", { class: "fault", role: "alert" }, trouble.text),
    trouble.draft && editorLink(trouble.draft, t("rally-course-mend")),
  );
}

/** @param {{courses: Offered[], options: Options, choose: (options: Options) => void, bringing: Bringing, close: () => void}} props */
export function Gallery({ courses, options, choose, bringing, close }) {
  const [making, setMaking] = useState(false);
  /** @param {Offered} course */
  const minutes = (course) => lengthsAt(course, options)[0]?.minutes ?? 0; // Unmeasured courses come first.
  const game = options.team_game ?? (options.superbot ? "superbot" : null);
  /** The course that is made for this game comes first, and those for other games last. @param {Offered} course */
  const rank = ({ made_for }) => (made_for ? (made_for === game ? -1 : 1) : 0);
  /** @param {Offered} course */
  const card = (course) =>
    button(
      [
        h(PictureOf, { id: course.id }),
        h(
          "span",
          { class: "course-text" },
          h("b", null, h("bdi", null, courseName(course))),
          h("span", { class: "course-about" }, courseAbout(course)),
          facts(course, options),
        ),
      ],
      () => choose({ course: course.id, course_file: null }),
      { key: course.id, "aria-pressed": !options.course_file && course.id === options.course },
    );
  /** @param {Rally.Course} course */
  const take = (course) => {
    setMaking(false);
    bringing.keepAndHost(course);
  };
  return h(
    Dialog,
    { title: t("rally-course-choose"), close },
    h(
      "div",
      { class: "own-course" },
      button(t("rally-course-load"), () => pickFile(bringing.load)),
      button(t("rally-maker"), () => setMaking(true)),
      h("a", { class: "button", href: "/editor", target: "_blank" }, t("rally-course-make")),
      h("p", { class: "course-about" }, t("rally-course-load.help")),
    ),
    bringing.trouble && h(Refusal, { trouble: bringing.trouble }),
    h(Shelves, { options, choose: bringing.host }),
    h(
      "div",
      { class: "courses" },
      [...courses].sort((a, b) => rank(a) - rank(b) || minutes(a) - minutes(b)).map(card),
    ),
    h("p", { class: "course-about" }, t("rally-course-footnote")),
    making && h(MakerDialog, { options, take, close: () => setMaking(false) }),
  );
}
