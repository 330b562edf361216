// "Make me a course": the server lays one out for a number of players, a length and a difficulty.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { respond, useAnswer } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { Dialog, button, mainButton, optionRows } from "../shell/controls.js";
import { usePreference } from "../shell/preferences.js";
import { facts, measure, summaryOf } from "./course-facts.js";
import { picture } from "./picture.js";

const MOST_PLAYERS = 12;

/** @returns {Choice[]} */
const choices = () => [
  {
    key: "players",
    label: t("rally-maker-players"),
    help: "",
    values: Array.from({ length: MOST_PLAYERS - 1 }, (_, index) => [index + 2, String(index + 2)]),
  },
  {
    key: "length",
    label: t("rally-maker-length"),
    help: "",
    values: ["short", "medium", "long"].map((length) => [length, t(`rally-maker-length.${length}`)]),
  },
  {
    key: "difficulty",
    label: t("rally-maker-difficulty"),
    help: "",
    values: ["easy", "medium", "hard"].map((level) => [level, t(`rally-maker-difficulty.${level}`)]),
  },
];

/** @param {{options?: Options, take: (course: Rally.Course) => void, close: () => void}} props  `options` are the table's */
export function MakerDialog({ options = { variant: "holdem" }, take, close }) {
  const [wish, setWish] = usePreference(
    "course-wish",
    /** @type {Options} */ ({ players: 4, length: "medium", difficulty: "medium" }),
  );
  const [course, setCourse] = useState(/** @type {Rally.Course | null} */ (null));
  const [{ busy, fault }, setStatus] = useState({ busy: false, fault: "" });
  const measured = useAnswer(course, measure);
  const asking = useRef(/** @type {AbortController | null} */ (null));
  useEffect(() => () => asking.current?.abort(), []);
  async function make() {
    const { signal } = (asking.current = new AbortController());
    setStatus({ busy: true, fault: "" });
    try {
      setCourse((await (await respond("rally/make", wish, { signal })).json()).course);
      setStatus({ busy: false, fault: "" });
    } catch (error) {
      setStatus({ busy: false, fault: /** @type {Error} */ (error).message });
    }
  }
  /** @param {Options} next */
  const change = (next) => {
    setWish(next);
    setCourse(null);
  };
  const result = course && !busy && course;
  return h(
    Dialog,
    { title: t("rally-maker"), close },
    optionRows(choices(), wish, busy ? null : change),
    h(
      "div",
      { class: "made-course", "aria-live": "polite" },
      result
        ? [
            picture(result, t("rally-course-map", { name: result.name })),
            h(
              "div",
              { class: "course-text" },
              h("b", null, result.name),
              facts(summaryOf(result, measured), options),
            ),
          ]
        : h(
            "p",
            { class: fault ? "fault" : "quiet" },
            fault || (busy ? t("rally-maker.busy") : t("rally-maker.help")),
          ),
    ),
    h(
      "div",
      { class: "row" },
      course
        ? [
            button(t("rally-maker.another"), make, { disabled: busy }),
            mainButton(t("rally-maker.use"), () => take(course), { disabled: busy }),
          ]
        : mainButton(t("rally-maker.make"), make, { disabled: busy }),
    ),
  );
}
