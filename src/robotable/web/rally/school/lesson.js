// A lesson on the screen of a real table, with a teacher's words in place of the clock's.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { button, mainButton } from "../../shell/controls.js";
import { icon } from "../../shell/icons.js";
import { namesOf } from "../../shell/session.js";
import { Stage } from "../../shell/stage.js";
import { cardName } from "../cards.js";
import { registerSlot } from "../registers.js";
import { Screen } from "../screen.js";
import { savedAttempt, useAttempt } from "./attempt.js";

/** @typedef {import("../../shell/stage.js").StageProps} StageProps */
/** @typedef {{id: string, variant: string, title: string, text: string, hint: string}} Lesson */
/** @typedef {{lesson: Lesson, onward: Children, pass: () => void}} Teaching */

/** The headline and what stands under it, while the learner is asked something. @param {Lesson} lesson @param {Rally.Play} session */
function advice({ title, text }, session) {
  const { phase, register, declared } = session.view;
  if (phase === "declaring")
    return [
      `Declare for register ${register}`,
      "The Button has come to you. Tap a flop card to see where it leads, then declare it.",
    ];
  if (phase === "trumping" && declared)
    return [
      `${namesOf(session)[declared.seat]} declares ${cardName(declared.card)}. Go first?`,
      "Trump, and your own card runs before it. Wait, and yours runs after it. The board shows both.",
    ];
  return [title, text];
}

/**
 * What a lesson shows in place of the table's words and controls.
 * @param {Teaching & {session: Rally.Play, verdict: import("./attempt.js").Verdict | null, hinted: boolean,
 *   toggleHint: () => void, retry: () => void}} props
 * @returns {Partial<StageProps>}
 */
function teaching({ lesson, onward, session, verdict, hinted, toggleHint, retry }) {
  const hint = hinted && h("span", { class: "tip" }, lesson.hint);
  const clock = button("Hint", toggleHint, { "aria-pressed": hinted });
  if (!verdict) {
    const [headline, text] = advice(lesson, session);
    return { headline, detail: hint || text, clock };
  }
  if (verdict.passed) {
    const controls = [
      h("p", { class: "verdict" }, icon("check"), "Well done"),
      h("div", { class: "row onward" }, onward),
    ];
    return { phase: "passed", headline: "The flag is yours!", detail: verdict.text, controls };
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
    h("p", { class: "caption", role: "alert" }, verdict.text),
    mainButton("Try again", retry),
  ];
  return { phase: "failed", headline: "Not this time", detail: hint || lesson.text, clock, controls };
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
      mainButton("Try again", () => restart(opening)),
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
