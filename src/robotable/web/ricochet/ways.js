// A puzzle's different shortest routes. The page asks for them once it may know, so no round waits for them.
import { h } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { respond } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { slidesOf } from "./slide.js";

/**
 * The puzzle that a round was.
 * @param {Ricochet.Board & {must_ricochet?: boolean}} board @param {Ricochet.Robots} robots
 * @param {Ricochet.Destination} chip @returns {Ricochet.Puzzle}
 */
export function roundPuzzle(board, robots, { at, color }) {
  const { width, height, walls, blocked, barriers, must_ricochet = false } = board;
  return { width, height, walls, blocked, barriers, robots, target: { at, color }, must_ricochet };
}

/** @param {Ricochet.Puzzle} puzzle @param {AbortSignal} [signal] @returns {Promise<Ricochet.Ways>} */
export const fetchWays = async (puzzle, signal) =>
  (await respond("ricochet/ways", { puzzle }, { signal })).json();

/**
 * Null until the server has answered. A screen does without them if it refuses, as it does while a table plays the puzzle.
 * @param {Ricochet.Puzzle | null} puzzle
 */
export function useFetchedWays(puzzle) {
  const key = JSON.stringify(puzzle);
  const [found, setFound] = useState(/** @type {{key: string, ways: Ricochet.Ways} | null} */ (null));
  useEffect(() => {
    if (!puzzle) return;
    const asking = new AbortController();
    const ask = () =>
      fetchWays(puzzle, asking.signal).then(
        (ways) => setFound({ key, ways }),
        () => asking.signal.aborted || addEventListener("online", ask, { once: true }),
      );
    ask();
    return () => {
      asking.abort();
      removeEventListener("online", ask);
    };
  }, [key]);
  return found?.key === key ? found.ways : null;
}

/**
 * Stepping through the ways. `slides` and `index` are null until the player has asked for one.
 * @param {Ricochet.Puzzle | null} puzzle @param {Ricochet.Ways | null} found
 */
export function useWaySteps(puzzle, found) {
  const [chosen, choose] = useState({ found, index: -1 });
  const count = found?.ways.length ?? 0;
  const index = chosen.found === found && chosen.index >= 0 ? chosen.index : null;
  const slides = useMemo(
    () => (puzzle && found && index !== null ? slidesOf(puzzle, found.ways[index]) : null),
    [found, index],
  );
  const values = { count, more: found?.more ? "more" : "all", number: (index ?? 0) + 1 };
  return {
    slides,
    index,
    several: count > 1,
    /** Empty if it is not known whether there is another. */
    text:
      count > 1
        ? t(index === null ? "ricochet-ways" : "ricochet-ways.one-of", values)
        : count && !found?.more
          ? t("ricochet-ways.only")
          : "",
    assessment: found?.assessment ?? null,
    next: () => count > 1 && choose({ found, index: ((index ?? -1) + 1) % count }),
  };
}

/** @typedef {ReturnType<typeof useWaySteps>} WaySteps */

/** @param {Ricochet.Puzzle | null} puzzle  null while the ways are not wanted */
export const useWays = (puzzle) => useWaySteps(puzzle, useFetchedWays(puzzle));

/** The line in a button that plays the shortest route. @param {WaySteps} ways */
export const waysNote = ({ several, text }) =>
  text && h("small", { class: several ? "several-ways" : "" }, text);

/** @param {WaySteps} ways @param {() => void} play  plays the way that has been chosen */
export const waysButton = (ways, play) =>
  ways.several && button(ways.text, () => (ways.next(), play()), { class: "several-ways" });
