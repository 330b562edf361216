// The puzzle rating, worked out from a player's attempts by Glicko's formulas. It imports nothing.

/**
 * @typedef {object} Attempt  the first try at a puzzle
 * @property {number} dealt  when the puzzle was dealt, in seconds since 1970
 * @property {number} took  seconds from then to the result
 * @property {number} difficulty
 * @property {number} themes  a bit for each of `THEMES`
 * @property {number} outcome
 */

export const [MISSED, HINTED, SOLVED] = [0, 1, 2];
export const FIRST_RATING = 900;

const LOWEST_RATING = 400;
const FIRST_DEVIATION = 250;
const LOWEST_DEVIATION = 70;
const PROVISIONAL_DEVIATION = 110;
const PUZZLE_DEVIATION = 100; // A puzzle's difficulty is only an estimate.
const VARIANCE_PER_DAY = 100; // A rating grows less certain while its player is away.
const DAY = 86400;
const Q = Math.LN10 / 400;
const WEIGHT = 1 / Math.sqrt(1 + 3 * ((Q * PUZZLE_DEVIATION) / Math.PI) ** 2);

/** @typedef {{rating: number, deviation: number}} Strength */

/** @param {Strength} before @param {Pick<Attempt, "difficulty" | "outcome">} attempt @returns {Strength} */
export function rated({ rating, deviation }, { difficulty, outcome }) {
  const expected = 1 / (1 + 10 ** ((WEIGHT * (difficulty - rating)) / 400));
  // A hint makes it a draw, except that it never gains points.
  const score = outcome === SOLVED ? 1 : outcome === HINTED ? Math.min(0.5, expected) : 0;
  const variance = 1 / (1 / deviation ** 2 + (Q * WEIGHT) ** 2 * expected * (1 - expected));
  return {
    rating: Math.max(LOWEST_RATING, rating + Q * variance * WEIGHT * (score - expected)),
    deviation: Math.max(LOWEST_DEVIATION, Math.sqrt(variance)),
  };
}

/** Where the player stands, and `ratings` before the first attempt and after each. @param {Attempt[]} attempts  oldest first */
export function standing(attempts) {
  let strength = { rating: FIRST_RATING, deviation: FIRST_DEVIATION };
  const ratings = [FIRST_RATING];
  attempts.forEach((attempt, index) => {
    const days = index && (attempt.dealt - attempts[index - 1].dealt) / DAY;
    const deviation = Math.min(FIRST_DEVIATION, Math.sqrt(strength.deviation ** 2 + VARIANCE_PER_DAY * days));
    strength = rated({ ...strength, deviation }, attempt);
    ratings.push(Math.round(strength.rating));
  });
  const provisional = strength.deviation > PROVISIONAL_DEVIATION;
  return { ...strength, rating: Math.round(strength.rating), provisional, ratings };
}
