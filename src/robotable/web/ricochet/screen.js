// Ricochet Robots at a live table.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { button, iconButton, useKeys } from "../shell/controls.js";
import { namesOf } from "../shell/session.js";
import { Clock, Stage } from "../shell/stage.js";
import { BidPad, BidQueue, liveBids } from "./bidding.js";
import { Board } from "./board.js";
import { useDemonstration } from "./demonstration.js";
import { Ending } from "./ending.js";
import { headline } from "./headline.js";
import { LadderScreen } from "./ladder/screen.js";
import { MissedRound, useMissedRounds } from "./missed.js";
import { useOwnRoutes } from "./own-routes.js";
import { badgeOf } from "./pieces.js";
import { useSlideOnShow } from "./playback.js";
import { routeStatus, useRace } from "./race.js";
import { Routes, useReview } from "./review.js";
import { useSolverWait } from "./solver-notice.js";
import { Standings, liveLines } from "./standings.js";
import { useSteering } from "./steering.js";
import { caption } from "./story.js";
import { Strip } from "./strip.js";
import { voteButton } from "./voting.js";

/** @param {{session: Ricochet.Play}} props */
export function Screen({ session }) {
  const { ladder } = session.view;
  useOwnRoutes(session);
  const missed = useMissedRounds(session);
  if (missed.rounds.length) return h(MissedRound, { session, ...missed });
  return ladder ? h(LadderScreen, { session, ladder }) : h(SharedChipScreen, { session });
}

/** The modes in which everyone plays for one chip. @param {{session: Ricochet.Play}} props */
function SharedChipScreen({ session }) {
  const { view, seat } = session;
  const { phase, puzzle, result } = view;
  const names = namesOf(session);
  const moment = useSlideOnShow(session);
  const over = (phase === "review" || phase === "finished") && !moment;
  const open = seat !== null && (phase === "thinking" || phase === "bidding");
  const trying = open && view.mode !== "classic";

  const review = useReview(puzzle, over ? result : null, view.mode === "classic");
  const race = useRace(session, trying);
  const showing = useDemonstration(session);
  const steering = useSteering(puzzle, trying ? race.move : (showing?.move ?? null));
  const solverNotice = useSolverWait(phase === "dealing" || phase === "judging");
  useKeys((key) => trying && key === "Backspace" && (race.undo(), true));

  const slides = trying ? race.slides : (showing?.slides ?? view.slides);
  /** @type {Ricochet.Scene} */
  const scene =
    moment?.story ??
    (over && result
      ? { chip: result.chip, start: result.start, slides: review.slides }
      : { chip: view.chip, start: puzzle.robots, slides });
  const [title, detail] = headline(session, slides.length, solverNotice);
  /** @param {number} bidder */
  const robotOf = (bidder) => session.table.seats[bidder].robot;
  const queue = h(BidQueue, { bids: liveBids(session), names, robotOf, own: seat, mode: view.mode });

  const controls = () => {
    if (over) {
      const routes = result && h(Routes, { board: puzzle, result, review, names });
      return [routes, phase === "finished" ? h(Ending, { session }) : seat !== null && voteButton(session)];
    }
    const tools = trying && [
      iconButton("undo", t("ricochet-undo"), race.undo, { disabled: !race.slides.length }),
      iconButton("again", t("ricochet-start-again", { moves: race.slides.length }), race.reset, {
        disabled: !race.slides.length,
      }),
    ];
    // "Give up" is placed far from where "I'm done" was, so that a late tap cannot hit it.
    const giveUp =
      showing && button(t("ricochet-give-up"), () => session.send({ type: "give_up" }), { class: "vote" });
    const pad =
      steering?.pad ??
      (open
        ? h(BidPad, { session })
        : seat !== null && h("p", { class: "hint", "data-main": true }, t("ricochet-watch-board")));
    return [h("div", { class: "row queue" }, giveUp, queue, tools, open && voteButton(session)), pad];
  };

  const failure = moment?.event.type === "failed" && caption(moment.story, moment.event, names);
  const lines = liveLines(session);
  return h(Stage, {
    game: seat === null ? "ricochet unseated" : "ricochet",
    phase: moment && phase !== "demonstrating" ? "playback" : phase,
    headline: failure || title,
    detail,
    badge: badgeOf(scene.chip),
    clock: phase !== "finished" && h(Clock, { session, mine: Boolean(showing) || phase === "bidding" }),
    board: h(Board, {
      board: puzzle,
      destinations: view.destinations,
      scene,
      picked: steering?.picked,
      pick: steering?.pick,
    }),
    roster: h(Standings, { lines }),
    strip: h(Strip, { lines }),
    controls: [routeStatus(race), controls()],
    question: open ? `open ${view.round}` : showing ? "showing" : over ? phase : undefined,
    gestures: steering?.gestures,
  });
}
