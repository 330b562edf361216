// The choice of a course, in the lobby.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request, useFetched } from "../shell/api.js";
import { Dialog, OptionRow, button } from "../shell/controls.js";
import { counted } from "../shell/words.js";
import { picture } from "./picture.js";

/** @typedef {{variant: string, players: number, games: number, turns: number, minutes: number}} Length */
/** @typedef {{name: string, about: string, docks: number, flags: number, difficulty: number, lengths: Length[]}} Summary */
/** @typedef {Summary & {id: string}} Offered */

const MOST_IN_CLASSIC = 8; // The deck has cards for no more.
const HARD = 3;
const HOSTED = ""; // No course has this id.

/** @param {{course: Rally.Course | null}} props */
const Picture = ({ course }) =>
  course ? picture(course, `A map of ${course.name}`) : h("div", { class: "course-picture" });

/** @param {{id: string}} props */
const PictureOf = ({ id }) => h(Picture, { course: useFetched(`rally/courses/${encodeURIComponent(id)}`) });

/** "9" or "9–12". @param {number[]} values */
function span(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)].map(Math.round);
  return low === high ? `${low}` : `${low}–${high}`;
}

/** @param {Summary} course @param {Options} options */
const lengthsAt = (course, options) => course.lengths.filter(({ variant }) => variant === options.variant);

/** @param {Summary} course @param {Options} options */
function facts(course, options) {
  const most = options.variant === "holdem" ? course.docks : Math.min(course.docks, MOST_IN_CLASSIC);
  const lengths = lengthsAt(course, options);
  const minutes = span(lengths.map((length) => length.minutes));
  const turns = span(lengths.map((length) => length.turns));
  const pips = Array.from({ length: HARD }, (_, pip) =>
    h("i", { class: pip < Math.round(course.difficulty) ? "on" : "" }),
  );
  return h(
    "span",
    { class: "course-facts" },
    h("span", null, `${span([2, most])} players, ${counted(course.flags, "flag")}`),
    most < course.docks && h("span", null, `Up to ${course.docks} in Hold ’Em`),
    h("span", null, `Difficulty ${course.difficulty.toFixed(1)} `, pips),
    h("span", null, lengths.length ? `${minutes} min, ${turns} turns` : "Length not measured"),
  );
}

/** The course in a file, and the faults that make it unplayable. Throws if it is no course. @param {Blob} file */
async function examine(file) {
  /** @type {Rally.Course} */
  const course = await request("rally/read", file);
  /** @type {{course_file: string, faults: {message: string}[], difficulty: number}} */
  const found = await request("rally/check", course);
  /** @type {Summary} */
  const summary = {
    ...course,
    docks: course.docks.length,
    flags: course.flags.length,
    difficulty: found.difficulty,
    lengths: [],
  };
  return { course, summary, text: found.course_file, faults: found.faults };
}

/** What a table's `course_file` holds, or null until that is known. @param {string | null} text */
function useHosted(text) {
  const [hosted, setHosted] = useState(/** @type {Awaited<ReturnType<typeof examine>> | null} */ (null));
  useEffect(() => {
    let wanted = true;
    const attempt = () =>
      examine(new Blob([text ?? ""])).then(
        (found) => wanted && setHosted(found),
        () => setTimeout(() => wanted && attempt(), 3000),
      );
    setHosted(null);
    if (text !== null) attempt();
    return () => void (wanted = false);
  }, [text]);
  return text === null ? null : hosted;
}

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
      if (faults.length) throw new Error(faults[0].message);
      host(text);
    } catch (error) {
      setFault(`${file.name}: ${/** @type {Error} */ (error).message}`);
    }
  };
  return h(
    "div",
    { class: "own-course" },
    button("Load a course file", () => input.current?.click()),
    h("a", { class: "button", href: "/editor", target: "_blank" }, "Make your own"),
    h("input", { ref: input, type: "file", hidden: true, onChange: load }),
    fault && h("p", { class: "fault", role: "alert" }, fault),
  );
}

/** @param {{courses: Offered[], options: Options, choose: (options: Options) => void, close: () => void}} props */
function Gallery({ courses, options, choose, close }) {
  /** @param {Offered} course */
  const minutes = (course) => lengthsAt(course, options)[0]?.minutes ?? 0; // One's own come first.
  /** @param {Offered} course */
  const card = (course) =>
    button(
      [
        h("span", { "aria-hidden": true }, h(PictureOf, { id: course.id })),
        h(
          "span",
          { class: "course-text" },
          h("b", null, h("bdi", null, course.name)),
          h("span", { class: "course-about" }, course.about),
          facts(course, options),
        ),
      ],
      () => choose({ course: course.id, course_file: null }),
      { key: course.id, "aria-pressed": !options.course_file && course.id === options.course },
    );
  return h(
    Dialog,
    { title: "Choose a course", close },
    h(OwnCourse, { host: (text) => choose({ course_file: text }) }),
    h("div", { class: "courses" }, [...courses].sort((a, b) => minutes(a) - minutes(b)).map(card)),
    h(
      "p",
      { class: "course-about" },
      "Difficulty scores what lies beside the flags, and 3 is hard for experts. Lengths come from games between 4 and 8 bots, with 90 seconds added to each turn for programming.",
    ),
  );
}

/** @param {SetupProps} props */
export function Picker({ options, change }) {
  /** @type {Offered[]} */
  const courses = useFetched("rally/courses") ?? [];
  const file = typeof options.course_file === "string" ? options.course_file : null;
  const hosted = useHosted(file);
  const [open, setOpen] = useState(false);
  const offered = file === null ? courses.find(({ id }) => id === options.course) : undefined;
  const chosen = offered ?? hosted?.summary;
  const close = () => setOpen(false);
  /** @param {Options} choice */
  const choose = (choice) => {
    change?.({ ...options, ...choice });
    close();
  };
  /** @type {[string, string][]} */
  const values = courses.map(({ id, name }) => [id, name]);
  if (file !== null) values.unshift([HOSTED, hosted?.course.name ?? "A course file"]);
  return h(
    "div",
    { class: "picker" },
    h(OptionRow, {
      choice: { key: "course", label: "Course", help: chosen?.about ?? "", values },
      value: file === null ? options.course : HOSTED,
      change:
        change && ((/** @type {string} */ id) => id !== HOSTED && choose({ course: id, course_file: null })),
    }),
    offered
      ? h(PictureOf, { id: offered.id, key: offered.id })
      : h(Picture, { course: hosted?.course ?? null }),
    h(
      "div",
      { class: "course-text" },
      file !== null && h("small", { class: "hosted" }, "From the host’s file"),
      chosen && h("b", { class: "tv-only" }, chosen.name),
      chosen && facts(chosen, options),
      hosted?.faults[0] && h("small", { class: "fault" }, `Unplayable: ${hosted.faults[0].message}`),
      change && button("Browse courses", () => setOpen(true)),
    ),
    open && change && h(Gallery, { courses, options, choose, close }),
  );
}
