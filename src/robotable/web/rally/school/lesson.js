// A lesson: an exercise with its own words, and one hint.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { button } from "../../shell/controls.js";
import { recall, remember } from "../../shell/preferences.js";
import { lessonWords, verdictText } from "../content.js";
import { Exercise } from "./exercise.js";

/** @typedef {Wire.Rally.LessonSummary} Lesson */

/** @param {{lesson: Lesson, onward: Children, pass: () => void}} props */
export function Lesson({ lesson: { id }, onward, pass }) {
  const [hinted, setHinted] = useState(false);
  const { title, text, hint } = lessonWords(id);
  const saved = `rally-attempt-${id}`;
  return h(Exercise, {
    id,
    path: `rally/lessons/${id}`,
    opening: recall(saved, []),
    keep: (actions) => remember(saved, actions),
    title,
    text,
    tip: hinted && hint,
    hintButton: button(t("school-hint"), () => setHinted(!hinted), { "aria-pressed": hinted }),
    passedTitle: t("school-passed"),
    explain: (verdict) => verdictText(verdict, id),
    onward,
    onVerdict: ({ passed }) => passed && pass(),
  });
}
