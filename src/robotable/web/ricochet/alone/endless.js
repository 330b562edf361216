// A puzzle from its link, or the next of the endless ones.
import { h } from "preact";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { remember } from "../../shell/preferences.js";
import { LEVELS, puzzleOptions } from "./levels.js";
import { Loading } from "./page.js";
import { keepProgress } from "./progress.js";
import { Solving } from "./solving.js";

/** @param {string} code @returns {Promise<Ricochet.Sheet>} */
async function open(code) {
  const { level, ...rules } = puzzleOptions();
  const [min_moves, max_moves] = LEVELS[String(level)];
  const sheet = await (code
    ? request("ricochet/read", { text: code })
    : request("ricochet/generate", { min_moves, max_moves, ...rules }));
  if (location.hash === "#again") keepProgress(sheet.code, { slides: [] });
  history.replaceState(null, "", `/puzzle/${sheet.code}`);
  remember("puzzle", sheet.code);
  return sheet;
}

const onward = () =>
  h("a", { class: "button primary", href: "/puzzle", "data-main": true }, t("alone-puzzle.next"));

/** @param {{name: string}} props  a board code, or nothing for a new puzzle */
export const PuzzlePage = ({ name }) =>
  h(Loading, {
    load: () => open(name),
    then: (sheet) => h(Solving, { sheet, title: t("alone-puzzle"), path: `/puzzle/${sheet.code}`, onward }),
  });
