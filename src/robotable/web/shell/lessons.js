// What every game's lessons share: which lesson is open, which are passed, and the list of them.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { belonging } from "./belongings.js";
import { t } from "./catalogues.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

/**
 * @param {string} key  the belonging that holds the ids of the lessons passed
 * @param {{id: string | number, title: string, path: string}[]} lessons
 * @param {string} path  that of the lesson to open; with any other, it is the first that is not passed
 */
export function useLessons(key, lessons, path) {
  const kept = belonging(key);
  const [passed, setPassed] = useState(kept.get);
  const asked = lessons.findIndex((lesson) => lesson.path === path);
  const due = lessons.findIndex(({ id }) => !passed.includes(id));
  const [index, setIndex] = useState(asked < 0 ? Math.max(0, due) : asked);
  useEffect(() => history.replaceState(null, "", lessons[index].path), [index]);
  /** @param {(index: number) => void} open */
  const list = (open) =>
    h(
      "div",
      { class: "lessons" },
      lessons.map(({ id, title }, at) =>
        button(
          [h("b", null, at + 1), h("span", null, title), passed.includes(id) && icon("check")],
          () => open(at),
          {
            "aria-pressed": at === index,
            "aria-label": t(passed.includes(id) ? "lesson-passed" : "lesson-not-passed", {
              number: at + 1,
              title,
            }),
          },
        ),
      ),
    );
  const pass = () => {
    kept.add(lessons[index].id);
    setPassed(kept.get());
  };
  return { index, setIndex, list, pass };
}
