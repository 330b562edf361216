// How a ladder round stands, in words and in sounds.
import { useEffect } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { play } from "../../shell/sound.js";
import { taskValues } from "../pieces.js";
import { awaitedText } from "../voting.js";
import { levelText } from "./review.js";

/**
 * The title, and the sentences under it.
 * @param {Ricochet.Play} session @param {Ricochet.Ladder} ladder
 * @param {ReturnType<typeof import("./turn.js").useTurn>} turn @param {ReturnType<typeof import("./review.js").useLadderReview>} review
 */
export function ladderHeadline(session, ladder, turn, review) {
  const { view, seat } = session;
  const round = t("ladder-round", { round: view.round, rounds: ladder.rounds });
  if (view.phase === "dealing") return [t("ladder-dealing"), t("ladder-dealing.clock")];
  if (review && view.phase === "finished")
    return [review.title, review.attempt ? levelText(review.attempt) : "", t("ricochet-review.last")];
  if (review)
    return [review.title, review.aside || round, awaitedText(session) || t("ricochet-review.clock")];
  if (turn && seat !== null) {
    const values = { ...taskValues(view.puzzle, turn.scene.chip), moves: turn.length };
    const own = turn.hardest ? t("ladder-hardest") : t("ladder-level.own", { level: ladder.levels[seat] });
    return [t("ladder-task", values), own, round];
  }
  const players = ladder.chips.reduce((sum, { seats }) => sum + seats.length, 0);
  return [t("ladder-solved", { solved: view.solved.length, players }), round, t("ladder-solved.clock")];
}

/** @param {Ricochet.Play} session */
export function useLadderSounds({ view, seat }) {
  useEffect(() => play(view.round ? "prompt" : undefined), [view.round]);
  useEffect(() => play(seat === null && view.solved.length ? "blip" : undefined), [view.solved.length]);
}
