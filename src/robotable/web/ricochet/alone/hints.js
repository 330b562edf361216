// Hints: one fact at a time about the shortest way on from where the player is.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { gap, listed } from "../../shell/words.js";
import { movesOf } from "../slide.js";

/** What each hint in turn tells. */
export const HINT_KINDS = ["estimate", "count", "robots", "move"];
const BOUND_STEP = 3;

/** @typedef {{after: Ricochet.Slide[], found: Ricochet.Finding, told: number}} Hint  `told` counts its facts so far */

/** @param {Ricochet.Slide[]} a @param {Ricochet.Slide[]} b */
export const sameRoute = (a, b) => String(movesOf(a)) === String(movesOf(b));

/** The help that a player has had, as the values of `alone-help-had`. @param {{hints: number, shown?: boolean}} help */
export const helpValues = ({ hints, shown }) => ({ hints, answer: shown ? "seen" : "unseen" });

/** An item of a `.facts` list, which on a phone runs on as one paragraph. @param {string} fact */
export const factItem = (fact) => h("li", { key: fact }, fact, gap());

/** @param {Hint} hint */
export function factsOf({ after, found: { status, slides, lower_bound }, told }) {
  const from = { after: after.length };
  if (status === "unsolvable") return [t("alone-fact.no-route", from)];
  if (status === "gave_up") return [t("alone-fact.too-hard", { ...from, moves: lower_bound })];
  const least = slides.length - (slides.length % BOUND_STEP);
  const robots = [...new Set(slides.map(({ robot }) => robot))].sort();
  const colors = robots.map((color) => t("ricochet-color", { color }));
  const [{ robot: color, direction }] = slides;
  return [
    least
      ? t("alone-fact.at-least", { ...from, moves: least })
      : t("alone-fact.fewer-than", { ...from, moves: BOUND_STEP }),
    t("alone-fact.count", { moves: slides.length }),
    t("alone-fact.robots", { robots: listed(colors, 5), count: robots.length }),
    t("alone-fact.move", { number: after.length + 1, color, direction }),
  ].slice(0, told);
}

/**
 * The hint that follows this one, or null if that takes a new search.
 * @param {Hint | null} hint @param {Ricochet.Slide[]} slides @returns {Hint | null}
 */
export function nextHint(hint, slides) {
  if (hint?.found.status !== "optimal") return null;
  const { after, found, told } = hint;
  const ahead = slides.length - after.length;
  if (ahead < 0 || !sameRoute(slides, [...after, ...found.slides.slice(0, ahead)])) return null;
  // Along the hinted route, what was told still holds.
  const rest = { ...found, slides: found.slides.slice(ahead) };
  return { after: slides, found: rest, told: Math.min(told + 1, HINT_KINDS.length) };
}
