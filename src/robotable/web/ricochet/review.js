// After a round: the winner's route beside the shortest, and watching either.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { Board } from "./board.js";
import { useSolverWait } from "./solver-notice.js";

// The server makes the review long enough for this pace: see ricochet/game/review.py.
const ROUTE_MS = 4500;
const SLOWEST_SLIDE_MS = 650;
const FASTEST_SLIDE_MS = 300;
const BETWEEN_MS = 1500;

/** @typedef {"winner" | "optimum"} Which */

/** @param {Ricochet.Outcome} outcome @param {Ricochet.Optimum | null} optimum @param {(seat: number) => string} name */
export function resultText({ ending, winner, slides }, optimum, name) {
  const best = optimum?.status === "optimal" ? optimum.slides.length : null;
  if (ending === "unreachable") return t("ricochet-not-won.unreachable");
  if (winner === null)
    return best ? t("ricochet-not-won.possible", { ending, best }) : t("ricochet-not-won", { ending });
  const values = { name: name(winner), moves: slides.length };
  if (best === null) return t("ricochet-won", values);
  return best < slides.length
    ? t("ricochet-won.longer", { ...values, best })
    : t("ricochet-won.shortest", values);
}

/**
 * The slides to show during a review: the winner's, then the optimum if its length differs, or what was asked for.
 * @param {Ricochet.Result | null} result @param {boolean} seen  whether everyone has watched the winner's route
 */
export function useReview(result, seen) {
  const fresh = {
    round: result?.round,
    which: /** @type {Which} */ ("winner"),
    count: seen ? Infinity : 0,
    asked: false,
  };
  const [stored, set] = useState(fresh);
  const state = stored.round === result?.round ? stored : fresh;
  const optimum = result?.optimum?.slides ?? [];
  const route = state.which === "winner" ? (result?.slides ?? []) : optimum;
  // Slides are timed from the start of their route, so that a slow screen does not fall behind.
  const began = useRef(0);
  useEffect(() => {
    if (!result) return;
    if (state.count === 0) began.current = performance.now();
    const differs = optimum.length > 0 && optimum.length !== result.slides.length;
    let timer = 0;
    if (state.count < route.length) {
      const pace = Math.max(FASTEST_SLIDE_MS, Math.min(SLOWEST_SLIDE_MS, ROUTE_MS / route.length));
      const count = state.count + 1;
      timer = setTimeout(() => set({ ...state, count }), began.current + count * pace - performance.now());
    } else if (differs && state.which === "winner" && !state.asked) {
      timer = setTimeout(() => set({ ...state, which: "optimum", count: 0 }), route.length ? BETWEEN_MS : 0);
    }
    return () => clearTimeout(timer);
  }, [state.round, state.which, state.count, optimum.length]);
  /** @param {Which} which */
  const watch = (which) => set({ ...state, which, count: 0, asked: true });
  return { slides: route.slice(0, state.count), which: state.which, watch };
}

/** @param {{board: Ricochet.Board, result: Ricochet.Result, review: ReturnType<typeof useReview>, names: string[]}} props */
export function Routes({ board, result, review, names }) {
  const { chip, start, optimum, winner } = result;
  const solverNotice = useSolverWait(!optimum);
  /** @param {Which} which @param {string} owner @param {Ricochet.Slide[]} slides */
  const thumbnail = (which, owner, slides) =>
    button(
      [
        h(
          "span",
          { "aria-hidden": true },
          h(Board, { board, destinations: [], scene: { chip, start, slides } }),
        ),
        h(
          "span",
          null,
          h("bdi", null, owner),
          h("small", null, t("ricochet-moves", { moves: slides.length })),
        ),
      ],
      () => review.watch(which),
      { key: which, "aria-pressed": review.which === which, title: t("ricochet-watch-route") },
    );
  const missing = !optimum
    ? (solverNotice ?? t("ricochet-shortest.searching"))
    : optimum.status === "gave_up"
      ? t("ricochet-shortest.gave-up", { moves: Math.max(1, optimum.lower_bound) })
      : t("ricochet-shortest.none");
  return h(
    "div",
    { class: "routes" },
    winner !== null && thumbnail("winner", names[winner], result.slides),
    optimum?.status === "optimal"
      ? thumbnail("optimum", t("ricochet-shortest"), optimum.slides)
      : h("p", { class: "hint" }, missing),
  );
}
