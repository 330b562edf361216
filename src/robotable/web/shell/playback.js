// Shows events one at a time, however fast they arrive.
import { useEffect, useRef, useState } from "preact/hooks";

const CATCH_UP_MS = 200;

/**
 * `index` is the event on show. It equals `events.length` once playback has caught up.
 * @template Event
 * @param {Event[]} events @param {(event: Event, index: number, events: Event[]) => number} secondsOf
 * @param {number} speed
 * @param {number} [past]  how many of the first events are shown only after a `seek` back to them
 * @param {{first?: number, held?: boolean}} [more]  the event to begin with, and whether to stay on the one on show
 */
export function usePlayback(events, secondsOf, speed, past = 0, { first = past, held = false } = {}) {
  const [wanted, setWanted] = useState(first - past);
  const seek = (/** @type {number} */ to) => setWanted(to - past);
  const secondsAt = (/** @type {number} */ at) => secondsOf(events[at], at, events);
  let index = past + wanted;
  while (index < events.length && !secondsAt(index)) index++;
  const playing = index < events.length;
  // Each event is timed from when the last was due to end, or a long turn would run into the clock.
  const due = useRef(0);
  useEffect(() => {
    if (!playing || held) return;
    const now = performance.now();
    const start = due.current <= now && now - due.current < CATCH_UP_MS ? due.current : now;
    due.current = start + (secondsAt(index) * 1000) / speed;
    // The timer may fire after a `seek` and before it is cleared, and must not undo the `seek`.
    const advance = () => setWanted((latest) => (latest === wanted ? index + 1 - past : latest));
    const timer = setTimeout(advance, due.current - now);
    return () => clearTimeout(timer);
  }, [wanted, index, playing, speed, held]);
  return { index, playing, seek };
}
