// A lesson on the screen of a real table, with the lesson's text and a Hint button in place of the headline and the clock.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { button, mainButton } from "../../shell/controls.js";
import { icon } from "../../shell/icons.js";
import { namesOf } from "../../shell/session.js";
import { Stage } from "../../shell/stage.js";
import { cardName } from "../cards.js";
import { lessonWords, verdictText } from "../content.js";
import { registerSlot } from "../registers.js";
import { Screen } from "../screen.js";
import { savedAttempt, useAttempt } from "./attempt.js";

/** @typedef {import("../../shell/stage.js").StageProps} StageProps */
/** @typedef {Wire.Rally.LessonSummary} Lesson */
/** @typedef {{lesson: Lesson, onward: Children, pass: () => void}} Teaching */

/** The headline and what stands under it, while the learner is asked something. @param {Lesson} lesson @param {Rally.Play} session */
function advice(lesson, session) {
  const { phase, register, declared } = session.view;
  if (phase === "declaring")
    return [t("school-declare", { register: Number(register) }), t("school-declare.detail")];
  if (phase === "trumping" && declared)
    return [
      t("school-trump", { name: namesOf(session)[declared.seat], card: cardName(declared.card) }),
      t("school-trump.detail"),
    ];
  const { title, text } = lessonWords(lesson.id);
  return [title, text];
}

/**
 * What a lesson shows in place of the table's words and controls.
 * @param {Teaching & {session: Rally.Play, verdict: Wire.Rally.Verdict | null, hinted: boolean,
 *   toggleHint: () => void, retry: () => void}} props
 * @returns {Partial<StageProps>}
 */
function teaching({ lesson, onward, session, verdict, hinted, toggleHint, retry }) {
  const words = lessonWords(lesson.id);
  const hint = hinted && h("span", { class: "tip" }, words.hint);
  const clock = button(t("school-hint"), toggleHint, { "aria-pressed": hinted });
  if (!verdict) {
    const [headline, text] = advice(lesson, session);
    return { headline, detail: hint || text, clock };
  }
  if (verdict.passed) {
    const controls = [
      h("p", { class: "verdict" }, icon("check"), t("school-well-done")),
      h("div", { class: "row onward" }, onward),
    ];
    return {
      phase: "passed",
      headline: t("school-passed"),
      detail: verdictText(verdict, lesson.id),
      controls,
    };
  }
  const { view } = session;
  const played = view.robots.find(({ seat }) => seat === session.seat)?.played;
  const registers = view.program.map((slot, index) =>
    registerSlot(
      {
        slot: slot ?? "open",
        pencil: played?.[index] ?? view.pencils[index],
        locked: false,
        now: index + 1 === verdict.register,
      },
      index,
    ),
  );
  const controls = [
    h("div", { class: "cards registers" }, registers),
    h("p", { class: "caption", role: "alert" }, verdictText(verdict, lesson.id)),
    mainButton(t("school-retry"), retry),
  ];
  return { phase: "failed", headline: t("school-failed"), detail: hint || words.text, clock, controls };
}

/** @param {Teaching & {opening: Action[], hinted: boolean, toggleHint: () => void, restart: (opening: Action[]) => void}} props */
function Attempt({ opening, restart, ...props }) {
  const { session, verdict, fault, retry } = useAttempt(props.lesson.id, opening);
  useEffect(() => void (verdict?.passed && props.pass()), [verdict?.passed]);
  if (session) {
    const taught = teaching({ ...props, session, verdict, retry: () => restart(retry()) });
    /** @param {StageProps} table */
    const stage = (table) =>
      h(Stage, { ...table, game: `${table.game} school`, ...(table.phase === "playback" ? {} : taught) });
    return h(Screen, { session, stage });
  }
  return h(
    "main",
    { class: "centred stack" },
    fault && [
      h("p", { class: "fault", role: "alert" }, fault),
      mainButton(t("school-retry"), () => restart(opening)),
    ],
  );
}

/** @param {Teaching} props */
export function Lesson(props) {
  const [{ count, opening }, setAttempt] = useState(() => ({
    count: 0,
    opening: savedAttempt(props.lesson.id),
  }));
  const [hinted, setHinted] = useState(false);
  return h(Attempt, {
    ...props,
    key: count,
    opening,
    hinted,
    toggleHint: () => setHinted(!hinted),
    restart: (next) => setAttempt({ count: count + 1, opening: next }),
  });
}
