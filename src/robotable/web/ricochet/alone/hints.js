// Hints: one fact at a time about the shortest way on from where the player is.
import { counted, listed } from "../../shell/words.js";
import { moveText } from "../pieces.js";
import { movesOf } from "../slide.js";

export const GRADES = ["a bound", "the count", "which robots", "next move"];
const BOUND_STEP = 3;

/** @typedef {{after: Ricochet.Slide[], found: Ricochet.Finding, told: number}} Hint  `told` counts its facts so far */

/** @param {Ricochet.Slide[]} a @param {Ricochet.Slide[]} b */
export const sameRoute = (a, b) => String(movesOf(a)) === String(movesOf(b));

/** The help that a player has had. @param {{hints: number, shown?: boolean}} help */
export const helpText = ({ hints, shown }) =>
  shown ? "Looked at the answer" : hints ? counted(hints, "hint") : "No hints";

/** @param {Hint} hint */
export function factsOf({ after, found: { status, slides, lower_bound }, told }) {
  const where = after.length ? `After move ${after.length}` : "From the start";
  if (status === "unsolvable") return [`${where}, no route reaches the target.`];
  if (status === "gave_up")
    return [`${where}, it is too hard to solve in time: ${lower_bound} moves or more.`];
  const least = slides.length - (slides.length % BOUND_STEP);
  const robots = [...new Set(slides.map(({ robot }) => robot))].sort();
  return [
    `${where}, it takes ${least ? `at least ${least}` : `fewer than ${BOUND_STEP}`} moves.`,
    `It takes exactly ${counted(slides.length, "move")}.`,
    `One shortest way moves ${robots.length > 1 ? "" : "only "}${listed(robots, 5)}.`,
    `Move ${after.length + 1}: ${moveText(slides[0])}.`,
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
  return { after: slides, found: rest, told: Math.min(told + 1, GRADES.length) };
}
