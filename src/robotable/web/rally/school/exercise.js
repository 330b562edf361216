// One turn on the screen of a real table, with a goal and a Hint button in place of the headline and the clock.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { mainButton } from "../../shell/controls.js";
import { icon } from "../../shell/icons.js";
import { namesOf } from "../../shell/session.js";
import { Stage } from "../../shell/stage.js";
import { cardName } from "../cards.js";
import { registerSlot } from "../registers.js";
import { Screen } from "../screen.js";
import { useAttempt } from "./attempt.js";

/** @typedef {import("../../shell/stage.js").StageProps} StageProps */
/**
 * @typedef {object} Teaching
 * @property {string} title
 * @property {Children} text  what stands under the title
 * @property {Children} [tip]  a hint, shown in place of the text
 * @property {Children} [hintButton]
 * @property {string} passedTitle
 * @property {(verdict: Wire.Rally.Verdict) => Children} explain
 * @property {Children} onward  the buttons after a pass
 * @property {(verdict: Wire.Rally.Verdict) => void} [onVerdict]
 */
/** @typedef {Teaching & import("./attempt.js").Source} Props */

/** The headline and what stands under it, while the learner is asked something. @param {Rally.Play} session */
function advice(session) {
  const { phase, register, declared } = session.view;
  if (phase === "declaring")
    return [t("school-declare", { register: Number(register) }), t("school-declare.detail")];
  if (phase === "trumping" && declared)
    return [
      t("school-trump", { name: namesOf(session)[declared.seat], card: cardName(declared.card) }),
      t("school-trump.detail"),
    ];
  return null;
}

/**
 * What an exercise shows in place of the table's words and controls.
 * @param {Teaching & {session: Rally.Play, verdict: Wire.Rally.Verdict | null, retry: () => void}} props
 * @returns {Partial<StageProps>}
 */
function teaching({
  title,
  text,
  tip,
  hintButton: clock,
  passedTitle,
  explain,
  onward,
  session,
  verdict,
  retry,
}) {
  const hint = tip && h("span", { class: "lesson-hint" }, tip);
  if (!verdict) {
    // Any other question, such as an option card's, keeps the table's own words.
    if (!["programming", "declaring", "trumping"].includes(session.view.phase)) return { clock };
    const [headline = title, detail] = advice(session) ?? [];
    return { headline, detail: hint || detail || text, clock };
  }
  if (verdict.passed) {
    const controls = [
      h("p", { class: "verdict" }, icon("check"), t("school-well-done")),
      h("div", { class: "row onward" }, onward),
    ];
    return {
      phase: "passed",
      headline: passedTitle,
      detail: explain(verdict),
      controls,
    };
  }
  const { view } = session;
  const played = view.robots.find(({ seat }) => seat === session.seat)?.played;
  const registers = view.program.map((slot, index) =>
    registerSlot(
      {
        slot: slot ?? (view.flop.length ? "open" : null),
        pencil: played?.[index] ?? view.pencils[index],
        pair: view.pairs[index],
        locked: false,
        now: index + 1 === verdict.register,
      },
      index,
    ),
  );
  const controls = [
    h("div", { class: "cards registers" }, registers),
    h("p", { class: "caption", role: "alert" }, explain(verdict)),
    mainButton(t("school-retry"), retry),
  ];
  return { phase: "failed", headline: t("school-failed"), detail: hint || text, clock, controls };
}

/** @param {Props & {restart: (opening: Action[]) => void}} props */
function Attempt({ restart, ...props }) {
  const { session, verdict, fault, retry } = useAttempt(props);
  useEffect(() => void (verdict && props.onVerdict?.(verdict)), [verdict?.passed]);
  if (session) {
    const taught = teaching({ ...props, session, verdict, retry: () => restart(retry()) });
    /** @param {StageProps} table */
    const stage = (table) =>
      h(Stage, { ...table, game: `${table.game} school`, ...(table.phase === "playback" ? {} : taught) });
    return h(Screen, { session, stage, tips: false });
  }
  return h(
    "main",
    { class: "centred stack" },
    fault && [
      h("p", { class: "fault", role: "alert" }, fault),
      mainButton(t("school-retry"), () => restart(props.opening ?? [])),
    ],
  );
}

/** @param {Props} props */
export function Exercise(props) {
  const [{ count, opening }, setAttempt] = useState({ count: 0, opening: props.opening });
  return h(Attempt, {
    ...props,
    key: count,
    opening,
    restart: (next) => setAttempt({ count: count + 1, opening: next }),
  });
}
