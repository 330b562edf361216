// The coach's sentences, from the codes and numbers of a review.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { serverText } from "../../shell/server-words.js";
import { listed, namer } from "../../shell/words.js";
import { cardName } from "../cards.js";
import { optionCard } from "../content.js";

/** @typedef {Wire.Rally.Judgement} Judgement */
/** @typedef {Judgement["grade"]} Grade */

/** @type {Grade[]} */
export const GRADES = ["best", "good", "fair", "miss"];
const STRONG = 0.7; // The share of other deals that a strong hand beats, and that a weak one trails.

/** A sign, so that colour is not the only one. @param {Grade | null} grade */
export const gradeSign = (grade) =>
  grade &&
  h(
    "span",
    { class: `grade-sign ${grade}`, "aria-hidden": true },
    { best: icon("star"), good: icon("check"), fair: "?", miss: "!" }[grade],
  );

/** @param {Grade | null} grade */
export const gradeName = (grade) => t("coach-grade", { grade: grade ?? "none" });

/** @param {Judgement["kind"]} kind @param {{code: string, params: Record<string, string | number>}} reason */
export const reasonText = (kind, { code, params }) =>
  serverText(
    `coach-${kind === "trump" || kind === "wait" ? "trump-" : ""}reason-${code}`,
    { ...params, kind },
    "",
  );

/** What was decided, and what the coach would have done. @param {Judgement} judgement @param {string[]} names */
export function decisionText({ kind, register, rival, own, best }, names) {
  const better = best ? "other" : "same";
  if (kind === "program") return best ? "" : t("coach-program-best");
  if (kind !== "declaration") return t(`coach-${kind}`, { register, name: namer(names)(rival ?? 0), better });
  const [card, other] = [own, best ?? own].map(({ cards }) => cardName(cards[register - 1].card ?? 0));
  return t("coach-declaration", { register, card, other, better });
}

/** @param {Wire.Rally.HandRank} rank */
export function handText({ deals, beats, trails }) {
  if (!trails && beats < STRONG * deals) return t("coach-hand-unbeaten", { deals });
  const strength = beats >= STRONG * deals ? "strong" : trails >= STRONG * deals ? "weak" : "middling";
  return t(`coach-hand-${strength}`, { deals, beats, trails });
}

/** @param {Wire.Rally.TurnReview} turn @param {string[]} names @returns {string[]} */
export function eventTexts({ upset, route, judgements }, names) {
  const lost = route.find(({ destroyed }) => destroyed);
  if (!upset) return lost ? [t("coach-destroyed", { register: lost.register })] : [];
  const avoidable = judgements.some(({ rival, best }) => rival !== null && best); // By a trump, or by waiting.
  const name = upset.rival === null ? "" : namer(names)(upset.rival);
  return [
    t(`coach-upset-${upset.kind}`, { register: upset.register, name }),
    ...(lost ? [t("coach-destroyed", { register: lost.register })] : []),
    ...(avoidable ? [] : [t("coach-luck", { luck: upset.luck ?? "none" })]),
  ];
}

/** @param {Wire.Rally.TurnReview} turn */
export const leftOutText = ({ left_out }) =>
  left_out.length > 0 &&
  t("coach-left-out", {
    options: listed(
      left_out.map((card) => optionCard(card).name),
      Infinity,
    ),
  });
