// What rated puzzles and the rush share: a board on which only a shortest route counts.
import { t } from "../../../shell/catalogues.js";
import { play } from "../../../shell/sound.js";
import { badgeOf, chipOf, taskValues } from "../../pieces.js";
import { useScratch } from "../../scratch.js";
import { solved } from "../../slide.js";
import { useSteering } from "../../steering.js";
import { assessmentOf } from "./record.js";

/**
 * @param {Ricochet.Exercise} exercise @param {(() => void) | null} found  told of a shortest route. Null once it is over
 * @param {Ricochet.Slide[]} [resumed]
 */
export function useExercise(exercise, found, resumed) {
  const { puzzle, code, destinations } = exercise;
  const { length } = assessmentOf(exercise);
  /** @param {Ricochet.Move[]} moves */
  const judge = (moves) => {
    play(moves.length > length ? "fail" : "win");
    if (moves.length <= length) found?.();
  };
  const scratch = useScratch(puzzle, code, judge, resumed);
  const steering = useSteering(puzzle, found && scratch.move);
  const chip = chipOf(puzzle, destinations);
  const { slides } = scratch;
  return {
    scratch,
    steering,
    tooLong:
      slides.length > length && solved(puzzle, slides)
        ? t("training-too-long", { moves: slides.length, best: length })
        : "",
    stage: {
      game: "ricochet",
      headline: t("training-task", { ...taskValues(puzzle, chip), moves: length }),
      badge: badgeOf(chip),
      gestures: steering?.gestures,
    },
    board: {
      board: puzzle,
      destinations,
      scene: { chip, start: puzzle.robots, slides },
      picked: steering?.picked,
      pick: steering?.pick,
    },
  };
}
