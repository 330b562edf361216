// The private board on which a route is tried, in a race or alone.
import { useRef, useState } from "preact/hooks";
import { play } from "../shell/sound.js";
import { movesOf, robotsAfter, slide, solved } from "./slide.js";

const LONGEST_ROUTE = 99;

/**
 * @param {Ricochet.Puzzle} puzzle @param {unknown} key  the board is cleared when this changes
 * @param {(moves: Ricochet.Move[]) => void} found  told of each route that takes the chip
 * @param {Ricochet.Slide[]} [resumed]  what the board holds at first
 */
export function useScratch(puzzle, key, found, resumed = []) {
  // In a ref, so that two moves before the next drawing build on each other.
  const tried = useRef({ key, slides: resumed });
  const [, redraw] = useState({});
  if (tried.current.key !== key) tried.current = { key, slides: [] };
  /** @param {Ricochet.Slide[]} slides */
  const set = (slides) => {
    tried.current.slides = slides;
    redraw({});
  };
  /** @param {Ricochet.Move} move */
  const move = (move) => {
    const { slides } = tried.current;
    const made = slide(puzzle, robotsAfter(puzzle.robots, slides), move);
    if (!made || solved(puzzle, slides) || slides.length === LONGEST_ROUTE) return;
    const longer = [...slides, made];
    set(longer);
    play("move");
    if (solved(puzzle, longer)) found(movesOf(longer));
  };
  return {
    slides: tried.current.slides,
    move,
    undo: () => set(tried.current.slides.slice(0, -1)),
    reset: () => set([]),
  };
}
