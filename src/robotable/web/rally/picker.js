// The chosen course, in the lobby.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { request, useAnswer, useFetched } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { OptionRow, button } from "../shell/controls.js";
import { useBringing } from "./bringing.js";
import { courseAbout, courseName, findingText } from "./content.js";
import { examine, facts, faultsAt, measure, summaryOf, surprises } from "./course-facts.js";
import { useDroppedFile } from "./course-files.js";
import { Gallery } from "./gallery.js";
import { picture, useCourse } from "./picture.js";
import { serves } from "./teams/games.js";

const HOSTED = ""; // No course has this id.

/** @param {SetupProps} props */
export function Picker({ options, change }) {
  /** @type {Wire.Rally.CourseSummary[]} */
  const all = useFetched("rally/courses") ?? [];
  const courses = all.filter((each) => serves(each, options));
  const file = typeof options.course_file === "string" ? options.course_file : null;
  // The host's own course stays in the list after they have looked at another.
  const own = useRef(file);
  own.current = file ?? (change && own.current);
  const examined = useAnswer(own.current, examine);
  const hosted = file === null ? null : examined;
  const [open, setOpen] = useState(false);
  const offered = file === null ? courses.find(({ id }) => id === options.course) : undefined;
  const course = useCourse(offered?.id ?? null) ?? hosted?.course ?? null;
  const asked = useAnswer(offered?.measured || hosted?.faults.length ? null : course, measure);
  const measured = offered?.measured ?? asked;
  const chosen = offered ? { ...offered, measured } : hosted && summaryOf(hosted.course, measured);
  const [fault] = faultsAt(hosted?.faults ?? [], options);
  /** @type {Wire.Rally.MovingParts | null} */
  const parts = useAnswer(options.moving_targets || options.rotating_boards ? course : null, (asked) =>
    request("rally/moving-parts", asked),
  );
  const shown = course && parts && options.moving_targets ? { ...course, flags: parts.flags } : course;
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
  if (own.current !== null) values.unshift([HOSTED, examined?.course.name ?? t("rally-course-file")]);
  return h(
    "div",
    { class: "picker" },
    h(OptionRow, {
      choice: { key: "course", label: t("rally-course"), help: chosen ? courseAbout(chosen) : "", values },
      value: file === null ? options.course : HOSTED,
      change:
        change &&
        ((/** @type {string} */ id) =>
          choose(id === HOSTED ? { course_file: own.current } : { course: id, course_file: null })),
    }),
    picture(shown, t("rally-course-map", { name: shown?.name ?? "" })),
    h(
      "div",
      { class: "course-text" },
      file !== null && h("small", { class: "notice" }, t("rally-course-from-file")),
      chosen && h("b", { class: "tv-only" }, chosen.name),
      chosen && facts(chosen, options),
      course && parts && surprises(course, parts, options),
      fault && h("small", { class: "fault" }, t("rally-course-unplayable", { fault: findingText(fault) })),
      change && button(t("rally-course-browse"), () => setOpen(true)),
    ),
    (open || bringing.trouble) && change && h(Gallery, { courses, options, choose, bringing, close }),
  );
}
