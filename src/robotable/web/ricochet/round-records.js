// A finished game round by round, read from its events, as one player played it.
import { t } from "../shell/catalogues.js";
import { inSequence } from "../shell/words.js";
import { slidesOf } from "./slide.js";

/**
 * @typedef {object} Effort  what a player did in a round
 * @property {"bid" | "route"} kind
 * @property {number | null} moves  their lowest bid, or their best route
 * @property {number | null} seconds  when they made it. Older replays do not say
 * @property {boolean} won
 * @property {number} hints
 * @property {Ricochet.Slide[]} slides  their route, if it was shown or this device has kept it
 */

/** @typedef {Ricochet.Result & {board: Ricochet.Board, must_ricochet: boolean, effort?: Effort}} RoundRecord  on a ladder, `chip` and `optimum` are the player's own */

/** Each round's events, from its `round` on. @param {Ricochet.Event[]} events */
function byRound(events) {
  /** @type {Ricochet.Event[][]} */
  const rounds = [];
  for (const event of events) {
    if (event.type === "round") rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  return rounds;
}

/**
 * @param {Ricochet.Event[]} events @param {number | null} seat  null for the winners' routes alone
 * @param {Record<number, Ricochet.Move[]>} ownRoutes  by round
 * @returns {RoundRecord[]}
 */
export function roundRecords(events, seat, ownRoutes) {
  const [started] = events.filter((event) => event.type === "started");
  const optima = events.filter((event) => event.type === "optimum");
  return byRound(events).flatMap((told) => {
    const [opening] = told.filter((event) => event.type === "round");
    const [outcome] = told.filter((event) => event.type === "result");
    const climbed = told.find((event) => event.type === "climbed");
    if (!outcome) return [];
    const { round, robots: start } = opening;
    const attempt = climbed?.attempts.find((each) => each.seat === (seat ?? outcome.winner));
    const own = climbed?.chips.find(({ moves }) => moves === attempt?.length);
    /** @type {Ricochet.Optimum | null} */
    const optimum = own
      ? { type: "optimum", round, status: "optimal", lower_bound: own.moves, slides: own.slides }
      : (optima.find((each) => each.round === round) ?? null);
    const board = opening.board ?? started.board;
    const must_ricochet = opening.must_ricochet ?? started.must_ricochet;
    const record = { ...outcome, board, must_ricochet, chip: own?.chip ?? opening.chip, start, optimum };
    if (seat === null) return [record];
    if (climbed && !attempt) return []; // They had yet to join.

    const bid = told.findLast((event) => event.type === "bid" && event.seat === seat);
    const shown = told.flatMap((event) =>
      event.type === "slide" && event.seat === seat ? [event.slide] : [],
    );
    const kept = slidesOf({ ...board, robots: start }, ownRoutes[round] ?? []);
    const [moves, seconds] = bid?.type === "bid" ? [bid.moves, bid.seconds ?? null] : [null, null];
    /** @type {Effort} */
    const effort = {
      kind: started.mode === "classic" ? "bid" : "route",
      moves,
      seconds,
      won: attempt ? attempt.won : outcome.winner === seat,
      hints: attempt?.hints ?? 0,
      slides: outcome.winner === seat ? outcome.slides : kept.length === moves ? kept : shown,
    };
    // Beside the shortest goes their own route, or else the winner's if that was to the same chip.
    const beside = effort.slides.length > 0 || climbed;
    const route = beside && { winner: effort.slides.length ? seat : null, slides: effort.slides };
    return [{ ...record, ...route, effort }];
  });
}

/** The length of a round's shortest route, if it was proven. @param {Ricochet.Optimum | null} optimum */
export const bestOf = (optimum) => (optimum?.status === "optimal" ? optimum.slides.length : null);

/** Their bid or route against the shortest. @param {Effort} effort @param {number | null} best */
export function effortText({ kind, moves }, best) {
  if (moves === null)
    return best ? t("ricochet-effort.none-possible", { kind, best }) : t("ricochet-effort.none", { kind });
  if (best === null) return t("ricochet-effort", { kind, moves });
  return best === moves
    ? t("ricochet-effort.shortest", { kind, moves })
    : t("ricochet-effort.against", { kind, moves, best });
}

/** How long it took, and what came of it. @param {Effort} effort */
export function effortDetail({ seconds, won, hints }) {
  const time = seconds === null ? "" : timeText(Math.max(1, Math.round(seconds)));
  return inSequence([
    time,
    won && t("ricochet-effort.won"),
    hints > 0 && t("ricochet-effort.hints", { hints }),
  ]);
}

/** @param {number} seconds */
function timeText(seconds) {
  if (seconds < 600) return t("ricochet-took.seconds", { count: seconds });
  const minutes = Math.round(seconds / 60);
  return minutes < 120
    ? t("ricochet-took.minutes", { count: minutes })
    : t("ricochet-took.hours", { count: Math.round(minutes / 60) });
}
