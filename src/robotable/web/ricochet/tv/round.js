// What matters most in a round: the bids, and afterwards the routes.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { avatar, paintOf } from "../../shell/robot.js";
import { fittedName } from "../../shell/tv/name.js";
import { Board } from "../board.js";
import { missingOptimum } from "../review.js";
import { useSolverWait } from "../solver-notice.js";

const BIDS_SHOWN = 7;

/** The first is the largest. Each player's tile has their bid too. @param {{session: Ricochet.Play}} props */
export function Bids({ session: { view, table } }) {
  const { bids, mode } = view;
  if (!bids.length) return h("p", { class: "tv-card no-bids" }, t("ricochet-queue.empty", { mode }));
  const shown = bids.length > BIDS_SHOWN ? bids.slice(0, BIDS_SHOWN - 1) : bids;
  return h(
    "ol",
    { class: "tv-bids", "aria-label": t("ricochet-queue", { mode }) },
    shown.map(({ seat, moves }, place) =>
      h(
        "li",
        { key: `${seat} ${moves}`, style: paintOf(table.seats[seat].robot) },
        h("b", null, moves),
        !place && h("small", null, t("ricochet-tv-leader", { mode })),
        place ? h("bdi", null, table.seats[seat].name) : fittedName(table.seats[seat].name),
        typeof view.ahead_of[place] === "number" && icon("N", t("ricochet-catch-up.mark")),
        !place && avatar(table.seats[seat].robot),
      ),
    ),
    shown !== bids &&
      h("li", { class: "further" }, t("ricochet-tv-more-bids", { count: bids.length - shown.length })),
  );
}

/** @param {{session: Ricochet.Play, result: Ricochet.Result, review: ReturnType<typeof import("../review.js").useReview>}} props */
export function Routes({ session: { view, table }, result, review }) {
  const { chip, start, optimum, winner } = result;
  const solverNotice = useSolverWait(!optimum);
  /** @param {string} which @param {string} owner @param {Ricochet.Slide[]} slides */
  const route = (which, owner, slides) =>
    h(
      "div",
      { key: which, class: `tv-card route-card ${review.which === which ? "now" : ""}` },
      h(
        "span",
        { "aria-hidden": true },
        h(Board, { board: view.puzzle, destinations: [], scene: { chip, start, slides } }),
      ),
      h("b", { role: "img", "aria-label": t("ricochet-moves", { moves: slides.length }) }, slides.length),
      fittedName(owner),
    );
  return [
    winner !== null && route("winner", table.seats[winner].name, result.slides),
    optimum?.status === "optimal"
      ? route("optimum", t("ricochet-shortest"), review.ways.slides ?? optimum.slides)
      : h("p", { class: "tv-card no-bids" }, missingOptimum(optimum, solverNotice)),
  ];
}
