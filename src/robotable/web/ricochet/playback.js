// Shows a demonstration one slide at a time, and sounds a round's events.
import { useEffect } from "preact/hooks";
import { usePlayback } from "../shell/playback.js";
import { play } from "../shell/sound.js";
import { after } from "./story.js";

const LONGEST_LAG = 12;

/** @type {Partial<Record<Ricochet.Event["type"], import("../shell/sound.js").Sound>>} */
const SOUNDS = { bid: "blip", round: "prompt", demonstration: "prompt", slide: "move", failed: "fail" };

/**
 * The view jumps ahead of these, so they are shown from the events. One's own slides were drawn as they were made.
 * @param {Ricochet.Event} event @param {number | null} own
 */
const liveSeconds = (event, own) =>
  event.type === "slide" && event.seat !== own ? 0.27 : event.type === "failed" ? 1.1 : 0;

/** The slide or failure on show, if there is one. @param {Ricochet.Play} session */
export function useSlideOnShow(session) {
  const { events, firstView: first } = session;
  const { index, playing, seek } = usePlayback(events, (event) => liveSeconds(event, session.seat), 1);
  const stale =
    events.length - index > LONGEST_LAG || events.slice(index).some((event) => event.type === "round");
  useEffect(() => void (playing && stale && seek(events.length)), [playing, stale]);
  useEffect(() => play(SOUNDS[events[events.length - 1]?.type]), [events.length]);
  if (!playing || stale) return null;
  /** @type {import("./story.js").Story} */
  const opening = {
    mode: first.mode,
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
