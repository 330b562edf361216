// Playing a route move by move.
import { useEffect, useState } from "preact/hooks";

/** Counts up to `length` by itself, until someone takes over. @param {number} length @param {number} milliseconds */
export function useSteps(length, milliseconds) {
  const [{ count, running }, set] = useState({ count: 0, running: true });
  useEffect(() => {
    if (!running || count === length) return;
    const timer = setTimeout(() => set({ count: count + 1, running }), milliseconds);
    return () => clearTimeout(timer);
  }, [count, running]);
  return {
    count,
    go: (/** @type {number} */ to) => set({ count: Math.max(0, Math.min(length, to)), running: false }),
    restart: () => set({ count: 0, running: true }),
  };
}
