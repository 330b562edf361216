// The kinds of endless puzzle.
import { recall } from "../../shell/preferences.js";

/** The lengths of the shortest routes. @type {Record<string, [number, number]>} */
export const LEVELS = { easy: [2, 4], medium: [5, 7], hard: [8, 10], expert: [11, 14] };

/** @returns {Options} */
export const puzzleOptions = () =>
  recall("endless", { level: "easy", barriers: false, must_ricochet: false });
