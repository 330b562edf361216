// The rush: as many puzzles as one can in three minutes. All are fetched before the clock starts.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../shell/catalogues.js";
import { button, mainButton } from "../../../shell/controls.js";
import { greeters } from "../../../shell/header.js";
import { currentPlayer } from "../../../shell/player.js";
import { discard, recall, remember } from "../../../shell/preferences.js";
import { Clock, Stage } from "../../../shell/stage.js";
import { toastError } from "../../../shell/toasts.js";
import { Board } from "../../board.js";
import { useSolverWait } from "../../solver-notice.js";
import { MoveRow, Page } from "../page.js";
import { fetchExercises } from "./dealer.js";
import { useExercise } from "./exercise.js";
import { bestScore, keepRush, rushes } from "./record.js";

const RUSH_ROBOT = 11; // The rocket.

const SECONDS = 180;
const SKIP_SECONDS = 10;
const DIFFICULTIES = Array.from({ length: 40 }, (_, index) => 600 + 30 * index);

/**
 * A rush is kept on its device, so that a reload finds it with the clock still running.
 * @typedef {object} Run
 * @property {string | null} player
 * @property {number} began  in milliseconds since 1970
 * @property {number} index  of the puzzle on the board
 * @property {string[]} skipped  their codes
 */

const player = () => currentPlayer()?.player ?? null;

/** @param {Run} run */
const scoreOf = ({ index, skipped }) => index - skipped.length;

/** @param {Run} run */
const deadlineOf = ({ began, skipped }) => began + 1000 * (SECONDS - SKIP_SECONDS * skipped.length);

/** @param {Run} run */
const isOver = (run) => run.index >= DIFFICULTIES.length || Date.now() >= deadlineOf(run);

/** This player's rush, as any tab has left it. @returns {Run | null} */
function storedRun() {
  const run = recall("rush", /** @type {Run | null} */ (null));
  return run?.player === player() ? run : null;
}

/** @returns {Ricochet.Exercise[]} */
const storedExercises = () => recall("rush.puzzles", []);

/** The score is kept as it grows, so that closing the page loses none of it. @param {Run} run */
function keep(run) {
  remember("rush", run);
  keepRush({ began: run.began, score: scoreOf(run) });
}

/** @param {{run: Run, exercise: Ricochet.Exercise, advance: (skip: boolean) => void}} props */
function Racing({ run, exercise, advance }) {
  const { scratch, steering, tooLong, stage, board } = useExercise(exercise, () => advance(false));
  const deadline = deadlineOf(run) / 1000;
  const session = {
    view: { opens: deadline - SECONDS, deadline },
    clock: () => Date.now() / 1000,
    online: true,
  };
  const skip = button(
    [t("training-rush.skip"), h("small", null, t("training-rush.skip-cost", { seconds: SKIP_SECONDS }))],
    () => advance(true),
    { class: "vote stacked" },
  );
  return h(Stage, {
    ...stage,
    phase: "rushing",
    detail: tooLong,
    clock: h(Clock, { session, mine: true }),
    board: h(Board, board),
    roster: h(
      "p",
      { class: "rush-score", role: "status" },
      t("training-rush.score", { score: scoreOf(run) }),
    ),
    rosterLabel: t("training-rush"),
    controls: [h(MoveRow, { scratch }, skip), steering?.pad],
    question: `puzzle ${run.index}`,
  });
}

/** @param {Run} run */
function summary(run) {
  const score = scoreOf(run);
  const earlier = rushes().filter(({ began }) => began !== run.began);
  const best = bestScore(earlier);
  return [
    h("p", { class: "verdict" }, t("training-rush.score", { score })),
    earlier.length > 0 &&
      h("p", null, t(score > best ? "training-rush.record" : "training-rush.best", { best })),
    run.skipped.length > 0 &&
      h(
        "div",
        { class: "skipped" },
        run.skipped.map((code, index) =>
          h("a", { href: `/puzzle/${code}` }, t("training-rush.skipped", { number: index + 1 })),
        ),
      ),
  ];
}

/** Before a rush, or after the `last` one. @param {{last: Run | null, start: (exercises: Ricochet.Exercise[]) => void}} props */
function Between({ last, start }) {
  const [exercises, setExercises] = useState(/** @type {Ricochet.Exercise[] | null} */ (null));
  const [failed, setFailed] = useState(false);
  const load = () => {
    setFailed(false);
    fetchExercises(DIFFICULTIES).then(setExercises, (error) => (toastError(error), setFailed(true)));
  };
  useEffect(load, []);
  useEffect(() => discard("rush.puzzles"), []);
  const notice = useSolverWait(!exercises && !failed);
  const action = exercises
    ? t(last ? "training-rush.again" : "training-rush.start")
    : t("training-rush.loading");
  return h(
    "main",
    { class: "centred", "data-phase": last ? "rushed" : "ready" },
    greeters([RUSH_ROBOT]),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, last ? t("training-rush.over") : t("training-rush")),
      last ? summary(last) : h("p", null, t("training-rush.rules", { seconds: SKIP_SECONDS })),
      notice && h("p", { class: "quiet", role: "status" }, notice),
      failed
        ? mainButton(t("alone-try-again"), load)
        : mainButton(action, () => exercises && start(exercises), { disabled: !exercises }),
      h("a", { href: "/training" }, t("training-rush.leave")),
    ),
  );
}

export function RushPage() {
  const [{ run, exercises }, set] = useState(() => {
    const run = storedRun();
    const exercises = storedExercises();
    return { run: run && !isOver(run) && exercises.length ? run : null, exercises };
  });
  const refresh = () => set((now) => ({ ...now }));
  const racing = run && !isOver(run);
  useEffect(() => {
    if (!racing) return;
    // Not one long timer, which would stand still while a phone sleeps.
    const timer = setInterval(() => isOver(run) && refresh(), 200);
    return () => clearInterval(timer);
  }, [run, racing]);

  /** @param {Ricochet.Exercise[]} exercises */
  const start = (exercises) => {
    const run = { player: player(), began: Date.now(), index: 0, skipped: [] };
    remember("rush.puzzles", exercises);
    keep(run);
    set({ run, exercises });
  };
  /** @param {boolean} skip */
  const advance = (skip) => {
    if (!run || isOver(run)) return refresh();
    // Another tab may have got further, and then this puzzle has been counted.
    const stored = storedRun();
    if (stored?.began === run.began && stored.index > run.index) return set({ run: stored, exercises });
    const skipped = skip ? [...run.skipped, exercises[run.index].code] : run.skipped;
    const next = { ...run, index: run.index + 1, skipped };
    keep(next);
    set({ run: next, exercises });
  };
  return h(
    Page,
    { title: t("training-rush") },
    racing
      ? h(Racing, { key: run.index, run, exercise: exercises[run.index], advance })
      : h(Between, { last: run, start }),
  );
}
