// In the lobby: playing on one's own board, or playing a set of puzzles from a file.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, useAnswer } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { Dialog, OptionRow, button } from "../shell/controls.js";
import { recall } from "../shell/preferences.js";
import { toastError } from "../shell/toasts.js";
import { PuzzleFileForm } from "./puzzle-file.js";

// The server never shows `puzzles`, and keeps it while it is left out. `puzzle_count` tells that it is there.
const DEALT = { board: null, puzzles: null, puzzle_count: 0, barriers: false };

/** @param {Options} options */
const sourceOf = (options) => (options.puzzle_count ? "set" : options.board ? "board" : "dealt");

/** The options that a board or a set decides. @param {Options} options */
export const decidedByFile = (options) =>
  ({ dealt: [], board: ["barriers"], set: ["barriers", "black_robot", "range"] })[sourceOf(options)];

/** @param {{code: string}[]} puzzles @returns {Options} */
const setOptions = (puzzles) => ({
  ...DEALT,
  puzzles: puzzles.map(({ code }) => code).join("\n"),
  puzzle_count: puzzles.length,
});

/** @param {{source: string, choose: (options: Options) => void, close: () => void}} props */
function Choosing({ source, choose, close }) {
  /** @param {{code: string}[]} puzzles */
  const take = (puzzles) => {
    if (source === "set") return choose(setOptions(puzzles));
    if (puzzles.length > 1) throw new Error(t("ricochet-file-several", { count: puzzles.length }));
    choose({ ...DEALT, board: puzzles[0].code });
  };
  const sheet = recall("sheet.puzzles", /** @type {{code: string}[]} */ ([]));
  const own = useAnswer("own", async () => (await import("./alone/boards.js")).ownPuzzle());
  const takeOwn = () =>
    request("ricochet/read", { text: JSON.stringify(own) }).then((found) => take([found]), toastError);
  return h(
    Dialog,
    { title: t(`ricochet-source-${source}.title`), close },
    h("p", { class: "quiet" }, t(`ricochet-source-${source}.help`)),
    source === "set" &&
      sheet.length > 0 &&
      button(t("ricochet-source-set.from-sheet", { count: sheet.length }), () => take(sheet)),
    source === "board" && own && button(t("ricochet-source-board.from-own"), takeOwn),
    h(PuzzleFileForm, { take }),
  );
}

/** @param {SetupProps} props */
export function SourceRow({ options, change }) {
  const [choosing, setChoosing] = useState("");
  const source = sourceOf(options);
  const count = Number(options.puzzle_count ?? 0);
  const offered = ["dealt", "board", ...(options.mode === "ladder" ? [] : ["set"])];
  /** @param {Options} chosen */
  const choose = (chosen) => {
    change?.({ ...options, ...chosen });
    setChoosing("");
  };
  return [
    h(OptionRow, {
      choice: {
        key: "source",
        label: t("ricochet-source"),
        help: t(`ricochet-source-${source}.help`),
        values: offered.map(
          (each) => /** @type {[string, string]} */ ([each, t(`ricochet-source-${each}`, { count })]),
        ),
      },
      value: choosing || source,
      change:
        change && ((/** @type {string} */ next) => (next === "dealt" ? choose(DEALT) : setChoosing(next))),
    }),
    change && source !== "dealt" && button(t(`ricochet-source-${source}.replace`), () => setChoosing(source)),
    choosing && h(Choosing, { source: choosing, choose, close: () => setChoosing("") }),
  ];
}
