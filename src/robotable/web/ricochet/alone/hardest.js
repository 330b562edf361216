// The hardest puzzles that have been found, each a link to play it.
import { h } from "preact";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Board } from "../board.js";
import { chipOf } from "../pieces.js";
import { Loading, Page } from "./page.js";

/** @param {Ricochet.HardPuzzle} hard */
function tile({ code, puzzle, destinations, moves }) {
  const scene = { chip: chipOf(puzzle, destinations), start: puzzle.robots, slides: [] };
  return h(
    "a",
    { class: "card", href: `/puzzle/${code}` },
    h("span", { "aria-hidden": true }, h(Board, { board: puzzle, destinations: [], scene })),
    t("ricochet-moves", { moves }),
  );
}

/** @param {Ricochet.HardPuzzle[]} puzzles */
const collection = (puzzles) =>
  h(
    Page,
    { title: t("alone-hardest") },
    h("main", { class: "hardest" }, h("p", { class: "quiet" }, t("alone-hardest.about")), puzzles.map(tile)),
  );

export const HardestPage = () => h(Loading, { load: () => request("ricochet/hardest"), then: collection });
