// Rated puzzles, one after another.
import { h } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../shell/catalogues.js";
import { Dialog, button, iconButton, mainButton, useKeys } from "../../../shell/controls.js";
import { recall, remember } from "../../../shell/preferences.js";
import { Stage } from "../../../shell/stage.js";
import { toastError } from "../../../shell/toasts.js";
import { listed } from "../../../shell/words.js";
import { Board } from "../../board.js";
import { useRoutePlayer } from "../../review.js";
import { slidesOf } from "../../slide.js";
import { useWaySteps, waysButton } from "../../ways.js";
import { factItem } from "../hints.js";
import { Loading, MoveRow, Page } from "../page.js";
import { assessmentLine, themeName } from "../themes.js";
import { Dealer } from "./dealer.js";
import { useExercise } from "./exercise.js";
import { HINTED, MISSED, SOLVED, standing } from "./rating.js";
import { DAYS_UNTIL_AGAIN, attempts, finishTask, keepHints, latest, misses, placeOf } from "./record.js";

/** @typedef {import("./record.js").Task} Task */

const NO_MOVES = { code: "", dealt: 0, slides: /** @type {Ricochet.Slide[]} */ ([]) };

/** The first hint names the robots of the best way, and each further one tells a move. @param {Ricochet.Move[]} way @param {number} hints */
function hintsOf(way, hints) {
  const robots = [...new Set(way.map(([robot]) => robot))].sort();
  const colors = robots.map((color) => t("ricochet-color", { color }));
  return [
    t("alone-fact.robots", { robots: listed(colors, 5), count: robots.length }),
    ...way.map(([color, direction], index) => t("alone-fact.move", { number: index + 1, color, direction })),
  ].slice(0, hints);
}

/** What a finished task came to. It is read from what was kept, since another tab may have finished it. @param {Task} task */
function resultOf(task) {
  const comesBack = misses().some(({ code }) => code === task.exercise.code);
  const all = attempts();
  const place = task.again ? -1 : placeOf(task, all);
  const { ratings } = standing(all);
  return {
    outcome: place < 0 ? (comesBack ? MISSED : SOLVED) : all[place].outcome,
    comesBack,
    rating: place < 0 ? null : { now: ratings[place + 1], change: ratings[place + 1] - ratings[place] },
  };
}

/** @param {ReturnType<typeof resultOf>} result */
function verdict({ outcome, rating }) {
  const change = rating && (rating.change < 0 ? `−${-rating.change}` : `+${rating.change}`);
  return h(
    "p",
    { class: `outcome ${outcome === SOLVED ? "verdict" : ""}` },
    rating
      ? t("training-rating.changed", { rating: String(rating.now), change: String(change) })
      : t("training-unrated"),
  );
}

/** @param {{task: Task, next: () => void, busy: boolean}} props */
function Trying({ task, next, busy }) {
  const { exercise, dealt, again } = task;
  const { puzzle, code, answers } = exercise;
  const [best] = answers.ways;
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  const [open, result, rating] = useMemo(() => {
    const open = latest(task);
    return /** @type {const} */ ([open, open ? null : resultOf(task), standing(attempts()).rating]);
  }, [changes]);
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  const [found, setFound] = useState(false);
  const [leaving, setLeaving] = useState(false);
  /** @param {boolean} solved */
  const finish = (solved) => {
    finishTask(task, solved);
    setFound(solved);
    setLeaving(false);
    refresh();
  };

  const [kept] = useState(() => recall("training.moves", NO_MOVES));
  const resumed = kept.code === code && kept.dealt === dealt ? kept.slides : [];
  const { scratch, steering, tooLong, stage, board } = useExercise(
    exercise,
    open ? () => finish(true) : null,
    resumed,
  );
  const { slides } = scratch;
  useLayoutEffect(() => void remember("training.moves", { code, dealt, slides }), [slides]);

  const hints = open?.hints ?? 0;
  const hint = () => {
    keepHints(task, Math.min(best.length + 1, (latest(task)?.hints ?? 0) + 1));
    refresh();
  };
  useKeys((key) => open && key.toUpperCase() === "H" && (hint(), true));
  const ways = useWaySteps(puzzle, answers);
  const routes = { own: slides, answer: ways.slides ?? slidesOf(puzzle, best) };
  const player = useRoutePlayer(open ? undefined : code, routes, [found ? "own" : "answer"], found);
  const watch = () => player.watch("answer");

  if (result) {
    const helped = result.outcome === HINTED || (found && result.outcome === MISSED);
    return h(Stage, {
      ...stage,
      phase: "rated",
      headline: helped
        ? t("training-result.helped")
        : result.outcome === SOLVED
          ? t("alone-solved.shortest", { moves: best.length })
          : t("ricochet-shortest-route", { moves: best.length }),
      detail: result.comesBack
        ? t("training-result.comes-back", { days: DAYS_UNTIL_AGAIN })
        : t("training-result.unaided"),
      board: h(Board, { ...board, scene: { ...board.scene, slides: player.slides } }),
      roster: assessmentLine(answers.assessment),
      rosterLabel: t("training-themes"),
      controls: [
        verdict(result),
        h(
          "div",
          { class: "row" },
          waysButton(ways, watch) || button(t("alone-watch-again"), watch),
          mainButton(t("alone-puzzle.next"), next, { disabled: busy }),
        ),
      ],
      question: "result",
    });
  }
  const cost = again ? "free" : hints === 0 ? "draw" : hints === 1 ? "miss" : "free";
  const hintButton = button([t("alone-hint"), h("small", null, t("training-hint", { cost }))], hint, {
    class: "vote stacked",
    disabled: hints > best.length,
  });
  return [
    h(Stage, {
      ...stage,
      phase: "trying",
      detail: tooLong || (again ? t("training-again") : t("training-rating", { rating: String(rating) })),
      board: h(Board, board),
      roster: h("ul", { class: "facts", "aria-live": "polite" }, hintsOf(best, hints).map(factItem)),
      rosterLabel: t("alone-hints"),
      controls: [
        h(
          MoveRow,
          { scratch },
          hintButton,
          iconButton("flag", t("training-give-up"), () => setLeaving(true)),
        ),
        steering?.pad,
      ],
      question: "trying",
    }),
    leaving &&
      h(
        Dialog,
        { title: t("training-give-up"), close: () => setLeaving(false) },
        h(
          "p",
          null,
          t(again ? "training-give-up.again" : "training-give-up.rated", { days: DAYS_UNTIL_AGAIN }),
        ),
        mainButton(t("training-give-up.confirm"), () => finish(false)),
        button(t("training-give-up.cancel"), () => setLeaving(false)),
      ),
  ];
}

/** @param {{dealer: Dealer, first: Task}} props */
function Puzzles({ dealer, first }) {
  const [task, setTask] = useState(first);
  const [busy, setBusy] = useState(false);
  const next = async () => {
    setBusy(true);
    await dealer.next().then(setTask, toastError);
    setBusy(false);
  };
  return h(
    Page,
    {
      title: dealer.theme ? themeName(dealer.theme) : t("training-rated"),
      tools: h("a", { href: "/training" }, t("training-progress")),
    },
    h(Trying, { key: `${task.dealt} ${task.exercise.code}`, task, next, busy }),
  );
}

/** @param {{theme?: Ricochet.Theme}} props */
export function RatedPuzzles({ theme }) {
  const [dealer] = useState(() => new Dealer(theme));
  return h(Loading, { load: () => dealer.next(), then: (first) => h(Puzzles, { dealer, first }) });
}
