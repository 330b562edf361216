// Shows events one at a time, however fast they arrive.
import { useEffect, useState } from "preact/hooks";

/**
 * `index` is the event on show. It equals `events.length` once playback has caught up.
 * @template Event
 * @param {Event[]} events @param {(event: Event) => number} secondsOf @param {number} speed
 */
export function usePlayback(events, secondsOf, speed) {
  const [wanted, seek] = useState(0);
  let index = wanted;
  while (index < events.length && !secondsOf(events[index])) index++;
  const playing = index < events.length;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => seek(index + 1), (secondsOf(events[index]) * 1000) / speed);
    return () => clearTimeout(timer);
  }, [index, playing, speed]);
  return { index, playing, seek };
}
