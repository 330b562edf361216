// A ladder game at a live table: one's own chip on a phone, and everyone's climb on the TV.
import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { play } from "../../shell/sound.js";
import { Clock, Stage } from "../../shell/stage.js";
import { Board } from "../board.js";
import { destinationShape, picture, robotShape, taskValues } from "../pieces.js";
import { useSolverWait } from "../solver-notice.js";
import { awaitedText, voteButton } from "../voting.js";
import { Climbers, ClimbersStrip, chipMarks, liveClimbers } from "./climbers.js";
import { LadderEnding } from "./ending.js";
import { levelText, useLadderReview } from "./review.js";
import { useTurn } from "./turn.js";

/** This robot, to this destination. @param {Ricochet.Destination} chip */
const taskBadge = (chip) =>
  h(
    "div",
    { class: `task ${chip.color}` },
    chip.color !== "any" && picture(robotShape(chip.color)),
    icon("E"),
    picture(destinationShape(chip)),
  );

/**
 * The title, and the sentences under it.
 * @param {Ricochet.Play} session @param {Ricochet.Ladder} ladder
 * @param {ReturnType<typeof useTurn>} turn @param {ReturnType<typeof useLadderReview>} review
 */
function words(session, ladder, turn, review) {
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

/** @param {{session: Ricochet.Play, ladder: Ricochet.Ladder}} props */
export function LadderScreen({ session, ladder }) {
  const { view, seat, table } = session;
  const { phase, puzzle } = view;
  const turn = useTurn(session, ladder);
  const review = useLadderReview(session, ladder);
  const solverNotice = useSolverWait(phase === "dealing");
  useEffect(() => play(view.round ? "prompt" : undefined), [view.round]);
  useEffect(() => play(seat === null && view.solved.length ? "blip" : undefined), [view.solved.length]);

  const reviewed = phase === "dealing" ? null : review;
  const scene = turn?.scene ?? reviewed?.scene ?? { chip: view.chip, start: puzzle.robots, slides: [] };
  const watching = phase === "bidding" && !turn;
  const [title, ...details] = words(session, ladder, turn, reviewed);
  const controls = () => {
    if (phase === "finished") return h(LadderEnding, { session, ladder });
    if (reviewed) return [reviewed.controls, seat !== null && voteButton(session)];
    return turn?.controls;
  };
  const everyone = { climbers: liveClimbers(session, ladder), goal: ladder.goal };
  return h(Stage, {
    game: `ricochet ladder ${watching ? "watching" : ""} ${seat === null ? "unseated" : ""}`,
    phase,
    headline: title,
    detail: [solverNotice, ...details].filter(Boolean).join(" "),
    badge: (turn || phase === "review") && taskBadge(scene.chip),
    clock:
      phase !== "finished" &&
      h(Clock, { session, mine: phase === "bidding" && !view.done.includes(seat ?? -1) }),
    board: h(
      Board,
      // Any robot may be sent anywhere, so the other printed destinations would only mislead.
      { board: puzzle, destinations: [], scene, picked: turn?.steering?.picked, pick: turn?.steering?.pick },
      watching ? chipMarks(ladder.chips, (holder) => table.seats[holder].robot) : turn?.overlay,
    ),
    roster: h(Climbers, everyone),
    strip: h(ClimbersStrip, everyone),
    controls: controls(),
    question: `${phase} ${view.round}`,
    tvCode: session.tv ? table.code : undefined,
    gestures: turn?.steering?.gestures,
  });
}
