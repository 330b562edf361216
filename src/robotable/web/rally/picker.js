// The chosen course, in the lobby.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { OptionRow, button } from "../shell/controls.js";
import { useBringing } from "./bringing.js";
import { useChosenCourse } from "./chosen-course.js";
import { courseAbout, courseName, findingText } from "./content.js";
import { facts, surprises } from "./course-facts.js";
import { useDroppedFile } from "./course-files.js";
import { Gallery } from "./gallery.js";
import { picture } from "./picture.js";

const HOSTED = ""; // No course has this id.

/** @param {SetupProps} props */
export function Picker({ options, change }) {
  const { courses, file, own, examined, chosen, course, shown, parts, fault } = useChosenCourse(
    options,
    Boolean(change),
  );
  const [open, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    bringing.dismiss();
  };
  /** @param {Options} choice */
  const choose = (choice) => {
    change?.({ ...options, ...choice });
    close();
  };
  const bringing = useBringing(options, choose);
  useDroppedFile(change && bringing.load);
  /** @type {[string, string][]} */
  const values = courses.map((course) => [course.id, courseName(course)]);
  if (own !== null) values.unshift([HOSTED, examined?.course.name ?? t("rally-course-file")]);
  return h(
    "div",
    { class: "picker" },
    h(OptionRow, {
      choice: { key: "course", label: t("rally-course"), help: chosen ? courseAbout(chosen) : "", values },
      value: file === null ? options.course : HOSTED,
      change:
        change &&
        ((/** @type {string} */ id) =>
          choose(id === HOSTED ? { course_file: own } : { course: id, course_file: null })),
    }),
    picture(shown, t("rally-course-map", { name: shown?.name ?? "" })),
    h(
      "div",
      { class: "course-text" },
      file !== null && h("small", { class: "notice" }, t("rally-course-from-file")),
      chosen && facts(chosen, options),
      course && parts && surprises(course, parts, options),
      fault && h("small", { class: "fault" }, t("rally-course-unplayable", { fault: findingText(fault) })),
      change && button(t("rally-course-browse"), () => setOpen(true)),
    ),
    (open || bringing.trouble) && change && h(Gallery, { courses, options, choose, bringing, close }),
  );
}
