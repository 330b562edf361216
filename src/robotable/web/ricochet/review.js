// After a round: the winner's route beside the shortest, and watching either.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { Board } from "./board.js";
import { useSolverWait } from "./solver-notice.js";
import { roundPuzzle, useWays, waysNote } from "./ways.js";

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
 * Plays some routes one after another, or the one that is asked for.
 * @template {string} Name
 * @param {unknown} key  it starts again when this changes, and stands still while there is none
 * @param {Record<Name, Ricochet.Slide[]>} routes @param {Name[]} order  those that play by themselves
 * @param {boolean} [seen]  whether everyone has watched the first already
 */
export function useRoutePlayer(key, routes, order, seen = false) {
  const fresh = { key, which: order[0], count: seen ? Infinity : 0, asked: false };
  const [stored, set] = useState(fresh);
  const state = stored.key === key ? stored : fresh;
  const route = routes[state.which];
  const next = state.asked ? undefined : order[order.indexOf(state.which) + 1];
  // Slides are timed from the start of their route, so that a slow screen does not fall behind.
  const began = useRef(0);
  useEffect(() => {
    if (key === undefined) return;
    if (state.count === 0) began.current = performance.now();
    let timer = 0;
    if (state.count < route.length) {
      const pace = Math.max(FASTEST_SLIDE_MS, Math.min(SLOWEST_SLIDE_MS, ROUTE_MS / route.length));
      const count = state.count + 1;
      timer = setTimeout(() => set({ ...state, count }), began.current + count * pace - performance.now());
    } else if (next) {
      timer = setTimeout(() => set({ ...state, which: next, count: 0 }), route.length ? BETWEEN_MS : 0);
    }
    return () => clearTimeout(timer);
  }, [state.key, state.which, state.count, route.length, next]);
  /** @param {Name} which */
  const watch = (which) => set({ ...state, which, count: 0, asked: true });
  return { slides: route.slice(0, state.count), which: state.which, watch };
}

/**
 * The slides to show during a review: the winner's, then the optimum if its length differs, or what was asked for.
 * @param {Parameters<typeof roundPuzzle>[0]} board
 * @param {Ricochet.Result | null} result @param {boolean} seen  whether everyone has watched the winner's route
 * @param {unknown} [key]  as in `useRoutePlayer`
 */
export function useReview(board, result, seen, key = result?.round) {
  const solvable = result?.optimum?.status === "optimal";
  const ways = useWays(solvable ? roundPuzzle(board, result.start, result.chip) : null);
  const routes = { winner: result?.slides ?? [], optimum: ways.slides ?? result?.optimum?.slides ?? [] };
  const differs = routes.optimum.length > 0 && routes.optimum.length !== routes.winner.length;
  const player = useRoutePlayer(
    key,
    routes,
    /** @type {Which[]} */ (differs ? ["winner", "optimum"] : ["winner"]),
    seen,
  );
  return { ...player, ways };
}

/** Why there is no shortest route to show. @param {Ricochet.Optimum | null} optimum @param {string | null} solverNotice */
export const missingOptimum = (optimum, solverNotice) =>
  !optimum
    ? (solverNotice ?? t("ricochet-shortest.searching"))
    : optimum.status === "gave_up"
      ? t("ricochet-shortest.gave-up", { moves: Math.max(1, optimum.lower_bound) })
      : t("ricochet-shortest.none");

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
          which === "optimum" && waysNote(review.ways),
        ),
      ],
      () => {
        if (which === "optimum") review.ways.next();
        review.watch(which);
      },
      { key: which, "aria-pressed": review.which === which, title: t("ricochet-watch-route") },
    );
  return h(
    "div",
    { class: "routes" },
    winner !== null && thumbnail("winner", names[winner], result.slides),
    optimum?.status === "optimal"
      ? thumbnail("optimum", t("ricochet-shortest"), review.ways.slides ?? optimum.slides)
      : h("p", { class: "hint" }, missingOptimum(optimum, solverNotice)),
  );
}
