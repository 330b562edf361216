// The RoboRally lessons, and the way from them to a first race.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog, button, mainButton } from "../../shell/controls.js";
import { submitting } from "../../shell/forms.js";
import { Header } from "../../shell/header.js";
import { hostTable } from "../../shell/hosting.js";
import { icon } from "../../shell/icons.js";
import { useLessons } from "../../shell/lessons.js";
import { recall } from "../../shell/preferences.js";
import { DeviceSettings } from "../../shell/settings.js";
import { toastError } from "../../shell/toasts.js";
import { lessonWords } from "../content.js";
import { Lesson } from "./lesson.js";

const BOTS = 3;
/** Bots are quick, so a newcomer is always the last to program. No lesson has taught option cards. */
const GENTLE = { timer: 300, option_cards: false };
const VARIANTS = ["classic", "holdem"];

/** @param {string | undefined} variant */
function startRace(variant) {
  const name = recall("name", "").trim() || t("school-default-name");
  const actions = [...Array(BOTS).fill({ type: "add_bot", level: "easy" }), { type: "start" }];
  return hostTable({ game: "rally", options: { ...GENTLE, variant }, name }, actions);
}

/** @param {string[]} variants @param {boolean} main */
const races = (variants, main) =>
  h(
    "form",
    {
      class: "row races",
      onSubmit: submitting(({ submitter }) => startRace(submitter?.dataset.variant).catch(toastError)),
    },
    variants.map((variant) =>
      h(
        "button",
        { class: main ? "primary" : "", "data-variant": variant, "data-main": main || undefined },
        t("school-race", { variant }),
      ),
    ),
  );

/** @param {{lessons: import("./lesson.js").Lesson[], name: string}} props */
function School({ lessons, name }) {
  const paths = lessons.map(({ id }) => ({ id, title: lessonWords(id).title, path: `/school/${id}` }));
  const { index, setIndex, list, pass } = useLessons("rally-lessons", paths, `/school/${name}`);
  const [menu, setMenu] = useState(false);
  const [visits, setVisits] = useState(0);
  /** @param {number} to */
  const open = (to) => {
    setIndex(to);
    setVisits(visits + 1);
    setMenu(false);
  };
  const [lesson, next] = lessons.slice(index);
  const onward = next
    ? [
        next.variant !== lesson.variant && races([lesson.variant], false),
        mainButton(t("school-next"), () => open(index + 1)),
      ]
    : [races(VARIANTS, true), h("a", { class: "to-puzzles", href: "/rally-puzzles" }, t("school-puzzles"))];
  return h(
    "div",
    { class: "page" },
    h(
      Header,
      { title: t("school-title") },
      button(
        [t("school-progress", { number: index + 1, lessons: lessons.length }), icon("menu")],
        () => setMenu(true),
        {
          class: "plain",
        },
      ),
    ),
    h(Lesson, { key: visits, lesson, onward, pass }),
    menu &&
      h(
        Dialog,
        { title: t("school-lessons"), close: () => setMenu(false) },
        h("div", { class: "syllabus" }, list(open)),
        h("a", { class: "button", href: "/rally-puzzles" }, t("school-puzzles")),
        races(VARIANTS, false),
        h(DeviceSettings, null),
      ),
  );
}

/** @param {{name: string}} props  a lesson's id, or nothing for the first that is not passed */
export function SchoolPage({ name }) {
  const lessons = useFetched("rally/lessons");
  useEffect(() => void (document.title = t("school-title.tab")), []);
  return lessons
    ? h(School, { lessons, name })
    : h("div", { class: "page" }, h(Header, { title: t("school-title") }));
}
