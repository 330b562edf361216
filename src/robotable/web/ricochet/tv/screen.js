// Ricochet Robots on a TV.
import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { namesOf } from "../../shell/session.js";
import { Countdown } from "../../shell/tv/countdown.js";
import { lastSeconds, useLiveFrom, useMoments } from "../../shell/tv/moments.js";
import { TvStage } from "../../shell/tv/stage.js";
import { inSequence } from "../../shell/words.js";
import { Board } from "../board.js";
import { Ending } from "../ending.js";
import { headline } from "../headline.js";
import { chipMarks, chipsOf, liveClimbers, sharedGoal } from "../ladder/climbers.js";
import { LadderEnding } from "../ladder/ending.js";
import { ladderHeadline, useLadderSounds } from "../ladder/headline.js";
import { useLadderReview } from "../ladder/review.js";
import { badgeOf } from "../pieces.js";
import { useSlideOnShow } from "../playback.js";
import { useReview } from "../review.js";
import { useSolverWait } from "../solver-notice.js";
import { liveLines } from "../standings.js";
import { caption } from "../story.js";
import { Ladders } from "./ladders.js";
import { momentOf } from "./moments.js";
import { Bids, Routes } from "./round.js";
import { Scores } from "./scores.js";

/** @param {{session: Ricochet.Play}} props */
export function Screen({ session }) {
  const { ladder } = session.view;
  return ladder ? h(LadderScreen, { session, ladder }) : h(SharedChipScreen, { session });
}

/** The parts of the stage that every mode has. @param {Ricochet.Play} session @param {boolean} caughtUp  with the table, so that a moment gives nothing away */
function useRound(session, caughtUp) {
  const { view, events } = session;
  const [moment, show] = useMoments(view.phase);
  const liveFrom = useLiveFrom(session);
  const told = useRef(0);
  useEffect(() => {
    if (!caughtUp) return;
    show(momentOf(session, events.slice(Math.max(told.current, liveFrom))));
    told.current = events.length;
  }, [events, caughtUp]);
  const onLastSeconds = view.phase === "bidding" ? () => show(lastSeconds()) : undefined;
  return {
    countdown: view.phase !== "finished" && h(Countdown, { session, onLastSeconds }),
    frame: { session, moment, aspect: view.puzzle.width / view.puzzle.height },
  };
}

/** @param {{session: Ricochet.Play}} props */
function SharedChipScreen({ session }) {
  const { view } = session;
  const { phase, puzzle, result } = view;
  const playing = useSlideOnShow(session);
  const over = (phase === "review" || phase === "finished") && !playing;
  const review = useReview(puzzle, over ? result : null, view.mode === "classic");
  const solverNotice = useSolverWait(phase === "dealing" || phase === "judging");
  const { countdown, frame } = useRound(session, !playing);
  const scene =
    playing?.story ??
    (over && result
      ? { chip: result.chip, start: result.start, slides: review.slides }
      : { chip: view.chip, start: puzzle.robots, slides: view.slides });
  // The last slides of a round are still being shown when its result comes, so the bids stay until they end.
  const during = useRef(session);
  if (!playing || phase === "demonstrating") during.current = session;
  const shown = during.current;
  const [title, detail] = headline(shown, scene.slides.length, solverNotice);
  const failure = playing?.event.type === "failed" && caption(playing.story, playing.event, namesOf(session));
  const bids = over ? [] : shown.view.bids;
  const lines = liveLines(shown).map((line) => {
    const bid = bids.find(({ seat }) => seat === line.seat);
    return {
      ...line,
      ahead: line.seat === (over ? result?.winner : bids[0]?.seat),
      standing:
        bid &&
        h(
          "b",
          { class: "own-bid", role: "img", "aria-label": t("ricochet-moves", { moves: bid.moves }) },
          bid.moves,
        ),
    };
  });
  const focus = () => {
    if (!over) return [countdown, h(Bids, { session: shown })];
    if (phase === "finished") return h(Ending, { session });
    return result && h(Routes, { session, result, review });
  };
  return h(TvStage, {
    ...frame,
    phase: playing && phase !== "demonstrating" ? "playback" : phase,
    board: h(Board, { board: puzzle, destinations: view.destinations, scene }),
    headline: failure || title,
    detail,
    badge: badgeOf(scene.chip),
    clock: over && countdown,
    focus: focus(),
    players: h(Scores, { lines }),
  });
}

/** @param {{session: Ricochet.Play, ladder: Ricochet.Ladder}} props */
function LadderScreen({ session, ladder }) {
  const { view, table } = session;
  const { phase, puzzle } = view;
  const lastRound = useLadderReview(session, ladder);
  const review = phase === "dealing" ? null : lastRound;
  const solverNotice = useSolverWait(phase === "dealing");
  const { countdown, frame } = useRound(session, true);
  useLadderSounds(session);
  const scene = review?.scene ?? { chip: view.chip, start: puzzle.robots, slides: [] };
  const [title, ...details] = ladderHeadline(session, ladder, null, review);
  const climbers = liveClimbers(session, ladder);
  return h(TvStage, {
    ...frame,
    phase,
    board: h(
      Board,
      { board: puzzle, destinations: [], scene },
      phase === "bidding" && chipMarks(ladder.chips, (holder) => table.seats[holder].robot),
    ),
    headline: title,
    detail: inSequence([solverNotice, ...details]),
    badge: review && badgeOf(scene.chip),
    clock: countdown,
    focus:
      phase === "finished"
        ? h(LadderEnding, { session, ladder })
        : ladder.goal && sharedGoal(chipsOf(climbers), ladder.goal),
    players: h(Ladders, { climbers }),
  });
}
