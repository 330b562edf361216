// The pages of a printed sheet: its puzzles, and then their answers.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { iconButton } from "../../shell/controls.js";
import { letterOf } from "../pieces.js";

const ARROWS = { N: "↑", E: "→", S: "↓", W: "←" };
const LARGE_SIDE = 22; // At four to a page, a larger board would have cells under 4 mm.

/** How many to put on a page, unless the person has chosen. @param {Ricochet.Listed[]} puzzles */
export const fitting = (puzzles) =>
  puzzles.length === 1 || puzzles.some(({ puzzle }) => Math.max(puzzle.width, puzzle.height) > LARGE_SIDE)
    ? 1
    : 4;

/** @param {Ricochet.Listed} listed @param {number} number @param {((listed: Ricochet.Listed) => void) | null} remove */
function figure(listed, number, remove) {
  const { target, must_ricochet } = listed.puzzle;
  const { color } = target;
  const values = { color, letter: color === "any" ? "" : letterOf(color) };
  const task = t(must_ricochet ? "sheet-task.with-turn" : "sheet-task", values);
  return h(
    "figure",
    { key: listed.code },
    h(
      "figcaption",
      null,
      h("span", null, h("b", null, t("sheet-number", { number })), " ", task),
      remove && iconButton("close", t("sheet-remove", { number }), () => remove(listed)),
    ),
    h(
      "div",
      { class: "diagram" },
      h("img", {
        src: `data:image/svg+xml,${encodeURIComponent(listed.picture)}`,
        alt: t("sheet-picture", { number }),
      }),
    ),
    h("p", { class: "blank" }, t("sheet-blank.moves")),
  );
}

/** @param {{puzzles: Ricochet.Listed[], title: string, perPage: number, remove: ((listed: Ricochet.Listed) => void) | null}} props */
export function PuzzlePages({ puzzles, title, perPage, remove }) {
  return Array.from({ length: Math.ceil(puzzles.length / perPage) }, (_, page) => {
    const shown = puzzles.slice(page * perPage, (page + 1) * perPage);
    const barriers = shown.some(({ puzzle }) => puzzle.barriers.length);
    return h(
      "section",
      { class: `paper per-page-${perPage}` },
      h("header", null, h("h2", null, title), h("p", { class: "blank" }, t("sheet-blank.name"))),
      h("p", null, t(barriers ? "sheet-rules.with-barriers" : "sheet-rules")),
      h(
        "div",
        { class: "figures" },
        shown.map((listed, index) => figure(listed, page * perPage + index + 1, remove)),
      ),
    );
  });
}

/** @param {Ricochet.Listed} listed @param {number} number @param {Ricochet.Finding} finding */
function answer({ id, code }, number, { status, slides, lower_bound }) {
  const moves = status === "optimal" ? slides.length : lower_bound;
  return h(
    "li",
    null,
    h(
      "p",
      null,
      h("b", null, t("sheet-number", { number })),
      " ",
      t(`alone-answer.${status.replace("_", "-")}`, { moves }),
    ),
    h(
      "p",
      { class: "route" },
      slides.map(({ robot, direction }) => [h("span", null, letterOf(robot), ARROWS[direction]), " "]),
    ),
    h("small", null, id === null ? code : `${id} · ${code}`),
  );
}

/** @param {{puzzles: Ricochet.Listed[], title: string, findings: Record<string, Ricochet.Finding>}} props */
export const AnswerPage = ({ puzzles, title, findings }) =>
  h(
    "section",
    { class: "paper answers" },
    h("header", null, h("h2", null, t("sheet-answers", { title }))),
    h("p", null, t("sheet-answers.about")),
    h(
      "ol",
      null,
      puzzles.map((listed, index) => answer(listed, index + 1, findings[listed.code])),
    ),
  );
