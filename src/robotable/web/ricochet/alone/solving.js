// One puzzle, played alone: undo, hints, and the optimum only once it is solved.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { button, iconButton, useKeys } from "../../shell/controls.js";
import { play } from "../../shell/sound.js";
import { Stage } from "../../shell/stage.js";
import { counted } from "../../shell/words.js";
import { Board } from "../board.js";
import { badgeOf, chipOf, taskOf } from "../pieces.js";
import { Routes, useReview } from "../review.js";
import { useScratch } from "../scratch.js";
import { useSearch } from "../search.js";
import { solved } from "../slide.js";
import { useSteering } from "../steering.js";
import { GRADES, factsOf, nextHint, sameRoute } from "./hints.js";
import { MoveRow, Page, Share } from "./page.js";
import { keepProgress, progressOf } from "./progress.js";

/** @param {number} length @param {Ricochet.Finding | null} optimum */
function verdict(length, optimum) {
  if (optimum?.status !== "optimal") return `Solved in ${length}`;
  const best = optimum.slides.length;
  return best < length ? `${length}; the best is ${best}. Try again?` : `${length}, the best possible!`;
}

/**
 * @typedef {object} SolvingProps
 * @property {Ricochet.Sheet} sheet
 * @property {string} title
 * @property {string} path  the puzzle's link
 * @property {() => Children} onward  what to do once it is solved
 * @property {(over: number, hints: number) => void} [scored]  told of each route found before the answer was shown
 * @property {() => string} [note]
 */

/** @param {SolvingProps} props */
export function Solving({ sheet: { code, puzzle, destinations }, title, path, onward, scored, note }) {
  const [kept, setKept] = useState(() => progressOf(code));
  const [sharing, setSharing] = useState(false);
  const [comparing, setComparing] = useState(false);
  const scratch = useScratch(puzzle, code, () => play("win"), kept.slides);
  const search = useSearch();
  const { slides } = scratch;
  const { hint, hints, optimum, shown } = kept;
  const done = solved(puzzle, slides);
  const steering = useSteering(puzzle, done ? null : scratch.move);
  const chip = chipOf(puzzle, destinations);
  const over = done && optimum?.status === "optimal" ? slides.length - optimum.slides.length : null;

  const weigh = async () => {
    const found = await search.ask(puzzle);
    if (found) setKept((before) => ({ ...before, optimum: found }));
  };
  useEffect(() => keepProgress(code, { ...kept, slides }), [kept, slides]);
  useEffect(() => {
    search.cancel();
    setComparing(false);
    if (done && !optimum) weigh();
  }, [slides]);
  useEffect(() => void (over !== null && !shown && scored?.(over, hints)), [over]);

  const known = nextHint(hint, slides);
  const spent = known && hint?.told === GRADES.length && sameRoute(hint.after, slides);
  const askHint = async () => {
    const found = known?.found ?? (await search.ask(puzzle, slides));
    if (!found) return;
    const next = known ?? { after: slides, found, told: 1 };
    if (next.told === GRADES.length) steering?.pick(found.slides[0].robot);
    setKept((before) => ({ ...before, hint: next, hints: before.hints + (spent ? 0 : 1) }));
  };
  useKeys((key) => !done && key.toUpperCase() === "H" && (search.progress || askHint()));

  /** @type {Ricochet.Result | null} */
  const result =
    done && comparing && optimum?.status === "optimal"
      ? {
          ...{ round: 1, ending: "won", winner: 0, slides, chip, start: puzzle.robots },
          optimum: { ...optimum, type: "optimum", round: 1, status: "optimal" },
        }
      : null;
  const review = useReview(result, true);
  const compare = () => {
    setKept({ ...kept, shown: true });
    setComparing(true);
  };

  const cancel = button("Cancel", search.cancel, { class: "vote" });
  const hintButton = button(["Hint", h("small", null, GRADES[(known?.told ?? 1) - 1])], askHint, {
    class: "vote",
    "aria-label": "Hint",
  });
  const again = button("Try again", scratch.reset, { disabled: !slides.length });
  const after = () => [
    result && h(Routes, { board: puzzle, result, review, names: ["Yours"] }),
    over === 0 && h("p", { class: "verdict" }, "A shortest route!"),
    !result && over !== null && over > 0 && button("Show the shortest", compare),
    !optimum && (search.progress ? cancel : button("Compare with the best", weigh)),
    h("div", { class: "row" }, again, (over !== null || !search.progress) && onward()),
  ];
  const current = hint && !done && sameRoute(hint.after, slides.slice(0, hint.after.length));
  const facts = current ? factsOf(hint) : [];
  const unproven = done && optimum?.status === "gave_up" && `The best takes ${optimum.lower_bound} or more.`;
  return h(
    Page,
    {
      title,
      tools: iconButton("link", "Link to this puzzle", () => setSharing(true)),
      links: h("a", { href: `/board/${code}` }, "Edit or solve this board"),
    },
    h(Stage, {
      game: "ricochet",
      phase: !done ? "trying" : search.progress ? "weighing" : "solved",
      headline: done ? verdict(slides.length, optimum) : taskOf(puzzle, chip),
      detail: done
        ? unproven || `${hints ? counted(hints, "hint") : "No hints"}.`
        : (note?.() ?? "In as few moves as you can."),
      badge: badgeOf(chip),
      board: h(Board, {
        board: puzzle,
        destinations,
        scene: { chip, start: puzzle.robots, slides: result ? review.slides : slides },
        picked: steering?.picked,
        pick: steering?.pick,
      }),
      roster: h(
        "ul",
        { class: "facts", "aria-live": "polite" },
        facts.map((fact) => h("li", { key: fact }, fact)),
        search.progress && h("li", null, h("progress", { "aria-label": "Searching" })),
      ),
      rosterLabel: "Hints",
      controls: done
        ? after()
        : [h(MoveRow, { scratch }, search.progress ? cancel : hintButton), steering?.pad],
      gestures: steering?.gestures,
    }),
    sharing &&
      h(Share, {
        title: "Link to this puzzle",
        text: location.origin + path,
        close: () => setSharing(false),
      }),
  );
}
