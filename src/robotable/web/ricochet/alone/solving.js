// One puzzle, played alone: undo, hints, and the optimum only once it is solved.
import { h } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { button, iconButton, useKeys } from "../../shell/controls.js";
import { play } from "../../shell/sound.js";
import { Stage } from "../../shell/stage.js";
import { Board } from "../board.js";
import { badgeOf, chipOf, taskOf } from "../pieces.js";
import { Routes, useReview } from "../review.js";
import { useScratch } from "../scratch.js";
import { useSearch } from "../search.js";
import { solved } from "../slide.js";
import { useSolverWait } from "../solver-notice.js";
import { useSteering } from "../steering.js";
import { waysButton } from "../ways.js";
import { HINT_KINDS, factItem, factsOf, helpValues, nextHint, sameRoute } from "./hints.js";
import { MoveRow, Page } from "./page.js";
import { keepProgress, progressOf } from "./progress.js";
import { Share } from "./share.js";
import { assessmentLine } from "./themes.js";

/** @typedef {import("./progress.js").Progress} Progress */

/** @param {number} length @param {Ricochet.Finding | null} optimum */
function verdict(length, optimum) {
  if (optimum?.status !== "optimal") return t("alone-solved", { moves: length });
  const best = optimum.slides.length;
  return best < length
    ? t("alone-solved.longer", { moves: length, best })
    : t("alone-solved.shortest", { moves: length });
}

/**
 * @typedef {object} SolvingProps
 * @property {Ricochet.Sheet} sheet
 * @property {string} title
 * @property {string} path  the puzzle's link
 * @property {() => Children} onward  what to do once it is solved
 * @property {(moves: number, progress: Progress) => void} [scored]  told of each route that solves it
 * @property {() => void} [tried]  told once a robot has been moved
 * @property {Children} [extra]  a small button beside the moves
 * @property {() => string} [note]
 */

/** @param {SolvingProps} props */
export function Solving({
  sheet: { code, puzzle, destinations },
  title,
  path,
  onward,
  scored,
  tried,
  extra,
  note,
}) {
  const [kept, setKept] = useState(() => progressOf(code));
  const [sharing, setSharing] = useState(false);
  const [comparing, setComparing] = useState(false);
  const scratch = useScratch(puzzle, code, () => play("win"), kept.slides);
  const search = useSearch();
  const { slides } = scratch;
  const { hint, optimum } = kept;
  const done = solved(puzzle, slides);
  const steering = useSteering(puzzle, done ? null : scratch.move);
  const chip = chipOf(puzzle, destinations);
  const over = done && optimum?.status === "optimal" ? slides.length - optimum.slides.length : null;

  const notice = useSolverWait(search.progress?.status === "waiting");

  /** @param {Partial<Progress>} changes */
  const keep = (changes) => setKept(keepProgress(code, changes));
  const findOptimum = async () => {
    const found = await search.ask(puzzle);
    if (found) keep({ optimum: found });
  };
  // Before the move is drawn, so that no reload can come between the two.
  useLayoutEffect(() => void (slides !== kept.slides && keep({ slides })), [slides]);
  useLayoutEffect(() => void (slides.length && tried?.()), [slides.length > 0]);
  useLayoutEffect(() => void (done && scored?.(slides.length, progressOf(code))), [done, over]);
  useEffect(() => {
    search.cancel();
    setComparing(false);
    if (done && !optimum) findOptimum();
  }, [slides]);

  const known = nextHint(hint, slides);
  const spent = known && hint?.told === HINT_KINDS.length && sameRoute(hint.after, slides);
  const askHint = async () => {
    const found = known?.found ?? (await search.ask(puzzle, slides));
    if (!found) return;
    const next = known ?? { after: slides, found, told: 1 };
    if (next.told === HINT_KINDS.length) steering?.pick(found.slides[0].robot);
    keep({ hint: next, hints: progressOf(code).hints + (spent ? 0 : 1) });
  };
  useKeys((key) => !done && key.toUpperCase() === "H" && (search.progress || askHint()));

  /** @type {Ricochet.Result | null} */
  const result =
    done && (comparing || over === 0) && optimum?.status === "optimal"
      ? {
          ...{ round: 1, ending: "won", winner: 0, slides, chip, start: puzzle.robots },
          optimum: { ...optimum, type: "optimum", round: 1, status: "optimal" },
        }
      : null;
  const review = useReview(puzzle, result, true, result ? slides : undefined);
  const compare = () => {
    keep({ shown: true });
    setComparing(true);
  };

  const cancel = button(t("alone-cancel"), search.cancel, { class: "vote" });
  const hintButton = button(
    [t("alone-hint"), h("small", null, t("alone-hint-kind", { kind: HINT_KINDS[(known?.told ?? 1) - 1] }))],
    askHint,
    {
      class: "vote",
      "aria-label": t("alone-hint"),
    },
  );
  const again = button(t("alone-try-again"), scratch.reset, { disabled: !slides.length });
  const after = () => [
    result && comparing && h(Routes, { board: puzzle, result, review, names: [t("alone-compare.yours")] }),
    over === 0 && h("p", { class: "verdict" }, t("alone-solved.praise")),
    over === 0 && waysButton(review.ways, () => review.watch("optimum")),
    !result && over !== null && over > 0 && button(t("alone-compare.show"), compare),
    !optimum && (search.progress ? cancel : button(t("alone-compare"), findOptimum)),
    h("div", { class: "row" }, again, onward()),
  ];
  const current = hint && !done && sameRoute(hint.after, slides.slice(0, hint.after.length));
  const facts = current ? factsOf(hint) : [];
  const unproven =
    done && optimum?.status === "gave_up" && t("alone-solved.unproven", { least: optimum.lower_bound });
  return h(
    Page,
    {
      title,
      tools: iconButton("link", t("alone-puzzle.link"), () => setSharing(true)),
      links: [
        h("a", { href: `/board/${code}` }, t("alone-puzzle.edit")),
        h("a", { href: `/sheet/${code}` }, t("alone-print")),
      ],
    },
    h(Stage, {
      game: "ricochet",
      phase: !done ? "trying" : search.progress ? "weighing" : "solved",
      headline: done ? verdict(slides.length, optimum) : taskOf(puzzle, chip),
      detail: done
        ? unproven || t("alone-help-had.sentence", helpValues(kept))
        : (note?.() ?? t("alone-puzzle.aim")),
      badge: badgeOf(chip),
      board: h(Board, {
        board: puzzle,
        destinations,
        scene: { chip, start: puzzle.robots, slides: result ? review.slides : slides },
        picked: steering?.picked,
        pick: steering?.pick,
      }),
      roster:
        assessmentLine(review.ways.assessment) ??
        h(
          "ul",
          { class: "facts", "aria-live": "polite" },
          facts.map(factItem),
          notice && factItem(notice),
          search.progress && h("li", null, h("progress", { "aria-label": t("alone-searching") })),
        ),
      rosterLabel: t("alone-hints"),
      controls: done
        ? after()
        : [h(MoveRow, { scratch }, extra, search.progress ? cancel : hintButton), steering?.pad],
      gestures: steering?.gestures,
    }),
    h(Share, {
      shared: sharing ? { title: t("alone-puzzle.link"), path } : null,
      close: () => setSharing(false),
    }),
  );
}
