// One turn: the player's ghost beside the coach's, and what the difference was.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { button, mainButton } from "../../shell/controls.js";
import { gap } from "../../shell/words.js";
import { Board } from "../board.js";
import { cardFace, cardLabel } from "../cards.js";
import { optionCard } from "../content.js";
import { routeMarks } from "../marks.js";
import { registerSlot } from "../registers.js";
import {
  GRADES,
  decisionText,
  eventTexts,
  gradeName,
  gradeSign,
  handText,
  leftOutText,
  reasonText,
} from "./words.js";

/** @typedef {"own" | "best" | "real"} Shown */

// The coach's ghost is drawn as that of a seat of its own, whose paint is in the style sheet.
const COACH = -1;
const COACH_LOOK = { robot: 12, label: "", team: null };
const NEAR_CELLS = 4;

/** Only the trail of a route, and where it ends. @param {Rally.Mark[]} marks */
const inBrief = (marks) =>
  marks.map((mark, index) => ({
    ...mark,
    hidden: index < marks.length - 1,
    faint: true,
    label: mark.lost ? "✕" : "",
  }));

/** @param {Rally.Figure} figure @param {Partial<Record<Shown, Rally.Ghost[]>>} routes @param {Shown} shown */
function marksOf(figure, routes, shown) {
  const own = routeMarks(figure, routes[shown === "real" ? "real" : "own"] ?? []);
  const best = routeMarks({ ...figure, seat: COACH }, shown === "real" ? [] : (routes.best ?? []));
  return shown === "best" ? [...inBrief(own), ...best] : [...inBrief(best), ...own];
}

/** The routes, and the next flag if it is near them. @param {Rally.Figure} figure @param {Rally.Mark[]} marks @param {Rally.Course} course */
function cellsToFrame(figure, marks, course) {
  const cells = [figure.at, ...marks.flatMap(({ trail }) => trail ?? [])];
  const flag = course.flags[figure.flags];
  const near = flag && cells.some(([x, y]) => Math.hypot(x - flag[0], y - flag[1]) <= NEAR_CELLS);
  return near ? [...cells, flag] : cells;
}

/** @param {Wire.Rally.Plan} plan @param {number} now  the register that was decided, or 0 */
const slots = ({ cards }, now) =>
  cards.map(({ card, open, locked, pair }, index) =>
    registerSlot({ slot: open ? "open" : card, pencil: card, pair, locked, now: index + 1 === now }, index),
  );

/** @param {Wire.Rally.Plan} plan @param {string} whose */
const gearTexts = ({ cards }, whose) =>
  cards.flatMap(({ option }, index) =>
    option ? [t("coach-gear", { whose, option: optionCard(option).name, register: index + 1 })] : [],
  );

/** @param {number[]} cards @param {string} label @param {string} kind */
const cardRow = (cards, label, kind) =>
  cards.length > 0 &&
  h(
    "div",
    { class: `cards ${kind}`, role: "group", "aria-label": label },
    cards.map((card) =>
      h("div", { class: "playing-card", role: "img", "aria-label": cardLabel(card) }, cardFace(card)),
    ),
  );

/** @param {Wire.Rally.Judgement[]} judgements @returns {number} the index of the first of the worst */
function worstOf(judgements) {
  const ranks = judgements.map(({ grade }) => GRADES.indexOf(grade));
  return ranks.indexOf(Math.max(...ranks));
}

/** @param {{review: Wire.Rally.Review, turn: Wire.Rally.TurnReview, looks: Rally.Looks, retry: () => void}} props */
export function Turn({ review, turn, looks, retry }) {
  const { seat, names } = review;
  const { judgements, played } = turn;
  const [index, setIndex] = useState(worstOf(judgements));
  const [chosen, show] = useState(/** @type {Shown | null} */ (null));
  /** @type {Wire.Rally.Judgement | undefined} */
  const judgement = judgements[index];
  const shown = chosen ?? (!judgement ? "real" : judgement.best ? "best" : "own");
  const robots = shown === "real" || !judgement ? turn.robots : judgement.robots;
  const figure = /** @type {Rally.Figure} */ (robots.find((robot) => robot.seat === seat));
  const routes = { own: judgement?.own.route, best: judgement?.best?.route, real: turn.route };
  const marks = marksOf(figure, routes, shown);
  const course = turn.course ?? review.course;
  const register = shown === "real" ? 0 : (judgement?.register ?? 0);
  const scene = {
    course,
    turn: turn.turn,
    register,
    robots,
    flop: turn.flop,
    button: null,
    variants: review.variants,
  };
  const mine = judgement && (judgement.kind !== "program" || played === "self");

  /** @param {"own" | "best"} whose @param {Wire.Rally.Plan} plan @param {Wire.Rally.Judgement} about */
  const planRow = (whose, plan, { kind, register }) =>
    h(
      "div",
      { class: `plan ${whose}`, onClick: () => show(whose) },
      button([h("i", null), t(`coach-plan-${whose}`)], () => show(whose), {
        "aria-pressed": shown === whose,
      }),
      kind === "trump" || kind === "wait"
        ? h(
            "b",
            null,
            (kind === "trump") === (whose === "own") ? t("coach-plan-trump") : t("coach-plan-wait"),
          )
        : h("div", { class: "cards registers" }, slots(plan, register)),
    );
  const words = judgement && [
    decisionText(judgement, names),
    ...judgement.reasons.map((reason) => reasonText(judgement.kind, reason)),
  ];
  const notes = judgement && [
    ...gearTexts(judgement.own, "own"),
    ...(judgement.best ? gearTexts(judgement.best, "best") : []),
  ];
  const smallPrint = [
    judgement?.cost >= 1 && t("coach-cost", { registers: Math.round(judgement.cost) }),
    judgement && t("coach-alone"),
    judgement?.kind === "program" &&
      judgement.own.cards.some(({ open }) => open) &&
      t("coach-open-registers"),
  ];
  const events = eventTexts(turn, names);
  return h(
    "main",
    { class: "coach-turn", style: { "--own": `var(--dock-${looks[seat].robot})` } },
    h(
      "div",
      { class: "coach-board" },
      h(Board, {
        course,
        scene,
        looks: { ...looks, [COACH]: COACH_LOOK },
        names,
        own: seat,
        marks,
        routes: turn.flag_routes,
        variants: review.variants,
        inSight: cellsToFrame(figure, marks, course),
      }),
    ),
    h(
      "section",
      { class: "coach-panel", tabIndex: 0, "aria-label": t("coach-turn", { turn: turn.turn }) },
      h(
        "div",
        { class: "coach-title" },
        h("h2", null, t("coach-turn", { turn: turn.turn })),
        mine &&
          h(
            "b",
            { class: `grade ${judgement.grade}` },
            gradeSign(judgement.grade),
            gradeName(judgement.grade),
          ),
      ),
      judgements.length > 1 &&
        h(
          "div",
          { class: "decisions", role: "group", "aria-label": t("coach-decisions") },
          judgements.map(({ kind, register, grade }, each) =>
            button(
              [
                (kind !== "program" || played === "self") && gradeSign(grade),
                t("coach-decision", { kind, register }),
              ],
              () => {
                setIndex(each);
                show(null);
              },
              { "aria-pressed": each === index },
            ),
          ),
        ),
      h(
        "div",
        { class: "coach-words", role: "status" },
        played !== "self" && h("p", null, t(`coach-played-${played.replace("_", "-")}`)),
        words?.map((text) => text && h("p", null, text)),
      ),
      judgement && planRow("own", judgement.own, judgement),
      judgement?.best && planRow("best", judgement.best, judgement),
      [...(notes ?? []), leftOutText(turn)].map((text) => text && h("p", { class: "quiet" }, text)),
      judgement &&
        h(
          "div",
          { class: "coach-events" },
          h(
            "p",
            null,
            events.map((text) => h("span", null, text, gap())),
          ),
          button(t("coach-show-real"), () => show(shown === "real" ? null : "real"), {
            "aria-pressed": shown === "real",
          }),
        ),
      !judgement && events.map((text) => h("p", null, text)),
      turn.hand.length > 0 && mainButton(t("coach-retry"), retry),
      turn.hand_rank && h("p", null, handText(turn.hand_rank)),
      cardRow(turn.hand, t("rally-hand"), "dealt"),
      cardRow(turn.flop, t("rally-flop"), "flop"),
      smallPrint.map((text) => text && h("p", { class: "quiet" }, text)),
    ),
  );
}
