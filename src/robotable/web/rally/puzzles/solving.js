// One puzzle on the screen of a real table, with hints that come one fact at a time.
import { h } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { button, mainButton } from "../../shell/controls.js";
import { today } from "../../shell/days.js";
import { gap } from "../../shell/words.js";
import { cardLabel, glyph } from "../cards.js";
import { Exercise } from "../school/exercise.js";
import { MENU, newPuzzlePath } from "./menu.js";
import { dailyResults, isDaily, keepProgress, keepSolved, progressOf, streak } from "./progress.js";
import { hintText, outcomeText, teachingText } from "./words.js";

const REGISTERS = 5;

/** The last hints give a register each, and stay in sight together. @param {Wire.Rally.Hint[]} hints @param {number} taken */
const shownHints = (hints, taken) => hints.slice(Math.min(taken - 1, hints.length - REGISTERS), taken);

/** @param {number[]} cards */
const rivalCards = (cards) =>
  cards.length > 0 &&
  h(
    "span",
    { class: "rival-cards" },
    t("rally-puzzle-rival-cards"),
    cards.map((card) => h("span", { role: "img", "aria-label": cardLabel(card) }, glyph(card), card)),
  );

/** @param {{puzzle: Wire.Rally.PuzzleSummary}} props */
export function Solving({ puzzle }) {
  const { id, hints, goal } = puzzle;
  const themes = useFetched("rally/puzzles");
  // Settled on opening, so that midnight does not spoil a puzzle under way.
  const [onTime] = useState(id >= today());
  const [taken, setTaken] = useState(() => Math.min(hints.length, progressOf(id).hints));
  const [hinting, setHinting] = useState(false);
  const [, redraw] = useState({});
  /** A hint that is out of sight is shown again before another is given. */
  const hint = () => {
    const next = Math.min(hints.length, hinting || !taken ? taken + 1 : taken);
    keepProgress(id, { hints: next });
    setTaken(next);
    setHinting(true);
  };
  const more = !hinting || taken < hints.length;
  const counts = isDaily(id) && dailyResults()[id]?.onTime && streak() > 0;
  return h(Exercise, {
    id,
    path: `rally/puzzles/${id}`,
    opening: progressOf(id).actions,
    keep: (actions) => keepProgress(id, { actions }),
    title: t(`rally-puzzle-goal-${goal}`),
    text: [teachingText(puzzle), rivalCards(puzzle.rival_cards)],
    tip: hinting && [
      shownHints(hints, taken).map((each) => h("span", { class: "fact" }, hintText(each))),
      rivalCards(puzzle.rival_cards),
    ],
    hintButton: h(
      "div",
      { class: "hint-buttons" },
      more && button(hinting ? t("rally-puzzle-hint.more") : t("school-hint"), hint),
      hinting && button(t("rally-puzzle-hint.hide"), () => setHinting(false)),
    ),
    passedTitle: t("rally-puzzle-solved"),
    explain: (verdict) => [
      outcomeText(verdict, puzzle),
      verdict.passed && [gap(), t("rally-puzzle-solved.hints", { hints: taken })],
      verdict.passed && counts && [gap(), t("rally-puzzle-solved.streak", { days: streak() })],
    ],
    onward: [
      h("a", { class: "button", href: MENU }, t("rally-puzzle-all")),
      mainButton(t("rally-puzzle-next"), () => location.assign(newPuzzlePath(themes, puzzle.theme)), {
        disabled: !themes,
      }),
    ],
    onVerdict: ({ passed }) => {
      if (passed) keepSolved(puzzle, { hints: taken, onTime });
      redraw({});
    },
  });
}
