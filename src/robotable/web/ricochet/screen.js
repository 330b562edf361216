// Ricochet Robots at a live table.
import { h } from "preact";
import { useEffect } from "preact/hooks";
import { button, iconButton, mainButton, useKeys } from "../shell/controls.js";
import { usePlayback } from "../shell/playback.js";
import { namesOf } from "../shell/session.js";
import { play } from "../shell/sound.js";
import { Clock, Stage } from "../shell/stage.js";
import { toast } from "../shell/toasts.js";
import { counted } from "../shell/words.js";
import { BidPad, BidQueue } from "./bidding.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { headline } from "./headline.js";
import { badgeOf } from "./pieces.js";
import { Routes, useReview } from "./review.js";
import { useScratch } from "./scratch.js";
import { Standings, liveLines } from "./standings.js";
import { useSteering } from "./steering.js";
import { after, caption } from "./story.js";

const LONGEST_LAG = 12;

/** @type {Partial<Record<Ricochet.Event["type"], import("../shell/sound.js").Sound>>} */
const SOUNDS = { bid: "bid", round: "prompt", demonstration: "prompt", slide: "move", failed: "fail" };

/** The view jumps ahead of these, so they are shown from the events. @param {Ricochet.Event} event */
const liveSeconds = (event) => (event.type === "slide" ? 0.27 : event.type === "failed" ? 1.1 : 0);

/** The slide or failure on show, if there is one. @param {Ricochet.Play} session */
function useMoment(session) {
  const { events, firstView: first } = session;
  const { index, playing, seek } = usePlayback(events, liveSeconds, 1);
  const stale =
    events.length - index > LONGEST_LAG || events.slice(index).some((event) => event.type === "round");
  useEffect(() => void (playing && stale && seek(events.length)), [playing, stale]);
  useEffect(() => play(SOUNDS[events[events.length - 1]?.type]), [events.length]);
  if (!playing || stale) return null;
  /** @type {import("./story.js").Story} */
  const opening = {
    round: first.round,
    chip: first.chip,
    start: first.puzzle.robots,
    slides: first.slides,
    bids: [],
    chips: [],
    outcome: null,
  };
  return { story: events.slice(0, index + 1).reduce(after, opening), event: events[index] };
}

/** The button that says "move on, as far as I am concerned". @param {Ricochet.Play} session */
function voteButton(session) {
  const { phase, done, awaited } = session.view;
  const voted = done.includes(session.seat ?? -1);
  const tally = done.length ? ` ${done.length}/${done.length + awaited.length}` : "";
  const label = phase === "thinking" ? "Skip chip" : phase === "bidding" ? "I’m done" : "Next chip";
  const vote = () =>
    session.answer(phase === "thinking" ? { type: "skip", skip: !voted } : { type: "done", done: !voted });
  return phase === "review" && !voted
    ? mainButton(label + tally, vote, { key: phase })
    : button(label + tally, vote, { key: phase, class: "vote", "aria-pressed": voted, "data-main": true });
}

/** @param {{session: Ricochet.Play}} props */
export function Screen({ session }) {
  const { view, seat } = session;
  const { phase, puzzle, result } = view;
  const names = namesOf(session);
  const moment = useMoment(session);
  const over = (phase === "review" || phase === "finished") && !moment;
  const open = seat !== null && (phase === "thinking" || phase === "bidding");
  const trying = open && view.mode !== "classic";
  const showing = phase === "demonstrating" && view.bids[0].seat === seat;

  const review = useReview(over ? result : null, view.mode === "classic");
  const scratch = useScratch(puzzle, view.round, (moves) => {
    const best = view.route?.length || Infinity;
    if (moves.length < best) session.send({ type: "route", moves });
    else toast(`That took ${moves.length}; you already have ${best}.`);
  });
  /** @param {Ricochet.Move} move */
  const demonstrate = ([robot, direction]) => session.send({ type: "move", robot, direction });
  const steering = useSteering(puzzle, trying ? scratch.move : showing ? demonstrate : null);
  useKeys((key) => trying && key === "Backspace" && (scratch.undo(), true));

  /** @type {Ricochet.Scene} */
  const scene =
    moment?.story ??
    (over && result
      ? { chip: result.chip, start: result.start, slides: review.slides }
      : { chip: view.chip, start: puzzle.robots, slides: trying ? scratch.slides : view.slides });
  const [title, detail] = headline(session);
  const bids = view.bids.map((bid, index) => ({ ...bid, ahead_of: view.ahead_of[index] }));
  const queue = h(BidQueue, { bids, names, own: seat });

  const controls = () => {
    if (over) {
      const routes = result && h(Routes, { board: puzzle, result, review, names });
      return [routes, phase === "finished" ? h(Ending, { session }) : seat !== null && voteButton(session)];
    }
    const tools = trying && [
      iconButton("undo", "Undo", scratch.undo, { disabled: !scratch.slides.length }),
      iconButton("again", `Start again, after ${counted(scratch.slides.length, "move")}`, scratch.reset, {
        disabled: !scratch.slides.length,
      }),
    ];
    // At the far end from where "I'm done" was.
    const giveUp = showing && button("Give up", () => session.send({ type: "give_up" }), { class: "vote" });
    const pad =
      steering?.pad ??
      (open
        ? h(BidPad, { session })
        : seat !== null && h("p", { class: "hint", "data-main": true }, "Watch the board."));
    return [h("div", { class: "row queue" }, giveUp, queue, tools, open && voteButton(session)), pad];
  };

  const failure = moment?.event.type === "failed" && caption(moment.story, moment.event, names);
  return h(Stage, {
    game: "ricochet",
    phase: moment && phase !== "demonstrating" ? "playback" : phase,
    headline: failure || title,
    detail,
    badge: badgeOf(scene.chip),
    clock: phase !== "finished" && h(Clock, { session, mine: showing || phase === "bidding" }),
    board: h(Board, {
      board: puzzle,
      destinations: view.destinations,
      scene,
      picked: steering?.picked,
      pick: steering?.pick,
    }),
    roster: h(Standings, { lines: liveLines(session) }),
    controls: controls(),
    question: open ? `open ${view.round}` : showing ? "showing" : over ? phase : undefined,
    tvCode: session.tv ? session.table.code : undefined,
    gestures: steering?.gestures,
  });
}
