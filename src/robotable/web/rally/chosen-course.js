// The course that a table's options name, and what is known of it.
import { useRef } from "preact/hooks";
import { request, useAnswer, useFetched } from "../shell/api.js";
import { examine, faultsAt, measure, summaryOf } from "./course-facts.js";
import { useCourse } from "./picture.js";
import { serves } from "./teams/games.js";

/** `shown` is the course as the race will start. @param {Options} options @param {boolean} [hosting] */
export function useChosenCourse(options, hosting) {
  /** @type {Wire.Rally.CourseSummary[]} */
  const all = useFetched("rally/courses") ?? [];
  const courses = all.filter((each) => serves(each, options));
  const file = typeof options.course_file === "string" ? options.course_file : null;
  // The host's own course stays in the list after they have looked at another.
  const own = useRef(file);
  own.current = file ?? (hosting ? own.current : null);
  const examined = useAnswer(own.current, examine);
  const hosted = file === null ? null : examined;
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
  return { courses, file, own: own.current, examined, chosen, course, shown, parts, fault };
}
