// A ladder game at a live table: one's own chip on a phone, and everyone's climb beside it.
import { h } from "preact";
import { icon } from "../../shell/icons.js";
import { Clock, Stage } from "../../shell/stage.js";
import { inSequence } from "../../shell/words.js";
import { Board } from "../board.js";
import { destinationShape, picture, robotShape } from "../pieces.js";
import { useSolverWait } from "../solver-notice.js";
import { voteButton } from "../voting.js";
import { Climbers, ClimbersStrip, chipMarks, liveClimbers } from "./climbers.js";
import { LadderEnding } from "./ending.js";
import { ladderHeadline, useLadderSounds } from "./headline.js";
import { useLadderReview } from "./review.js";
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

/** @param {{session: Ricochet.Play, ladder: Ricochet.Ladder}} props */
export function LadderScreen({ session, ladder }) {
  const { view, seat, table } = session;
  const { phase, puzzle } = view;
  const turn = useTurn(session, ladder);
  const review = useLadderReview(session, ladder);
  const solverNotice = useSolverWait(phase === "dealing");
  useLadderSounds(session);

  const reviewed = phase === "dealing" ? null : review;
  const scene = turn?.scene ?? reviewed?.scene ?? { chip: view.chip, start: puzzle.robots, slides: [] };
  const watching = phase === "bidding" && !turn;
  const [title, ...details] = ladderHeadline(session, ladder, turn, reviewed);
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
    detail: inSequence([solverNotice, ...details]),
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
    gestures: turn?.steering?.gestures,
  });
}
