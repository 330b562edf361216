// Keeping what a page shows up to date.
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "./api.js";

/**
 * Fetched again and again while the page is in sight. Also gives what fetches it at once.
 * @template T @param {T} first @param {() => Promise<T>} ask @param {number} interval  in milliseconds
 * @returns {[T, () => Promise<unknown>]}
 */
export function useRefreshed(first, ask, interval) {
  const [value, setValue] = useState(first);
  const latest = useRef({ ask, asked: 0, shown: 0 }).current;
  latest.ask = ask;
  async function refresh() {
    const number = ++latest.asked;
    /** A slow answer must not undo a later one. @param {T} answer */
    const show = (answer) => {
      if (number > latest.shown) setValue(answer);
      latest.shown = Math.max(latest.shown, number);
    };
    await latest.ask().then(show, () => {});
  }
  useEffect(() => {
    const inSight = () => document.hidden || refresh();
    const timer = setInterval(inSight, interval);
    document.addEventListener("visibilitychange", inSight);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", inSight);
    };
  }, []);
  return [value, refresh];
}

/**
 * As `useAnswer`, but the last answer stays until the next has come, so that the page does not jump.
 * @template T @param {unknown[]} subject @param {() => Promise<T>} ask
 */
export function useLatest(subject, ask) {
  const latest = useRef(/** @type {T | null} */ (null));
  latest.current = useAnswer(JSON.stringify(subject), ask) ?? latest.current;
  return latest.current;
}
