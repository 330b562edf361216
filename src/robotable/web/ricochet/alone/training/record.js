// What training keeps for a player: every attempt, the puzzle that is open, the misses and the rushes.
import { belonging } from "../../../shell/belongings.js";
import { today } from "../../../shell/days.js";
import { THEMES } from "../themes.js";
import { HINTED, MISSED, SOLVED } from "./rating.js";

/** @typedef {import("./rating.js").Attempt} Attempt */

/**
 * @typedef {object} Task  a puzzle that has been put before the player
 * @property {number} dealt  as in an attempt
 * @property {Ricochet.Exercise} exercise
 * @property {number} hints
 * @property {boolean} again  whether it is a miss that has come back, which is not rated
 */

/** @typedef {{code: string, due: string}} Miss */
/** @typedef {{began: number, score: number}} Rush */

export const DAYS_UNTIL_AGAIN = 3;
const KEPT_MISSES = 100;
const KEPT_RUSHES = 50;
// A player may have only so many items, so loose attempts are packed into one when there are this many.
const PACK = 100;

/** Each item is a list of rows, and a row is an attempt's fields in order. @type {ReturnType<typeof belonging<number[][]>>} */
const packs = belonging("training");
/** @type {ReturnType<typeof belonging<Task>>} */
const tasks = belonging("training.open");
/** @type {ReturnType<typeof belonging<Miss>>} */
const missed = belonging("training.misses");
/** @type {ReturnType<typeof belonging<Rush>>} */
const rushed = belonging("training.rushes");

const now = () => Math.floor(Date.now() / 1000);

/** Oldest first. If two devices have finished one puzzle, the first result counts. @returns {Attempt[]} */
export function attempts() {
  return packs
    .get()
    .flat()
    .map(([dealt, took, difficulty, themes, outcome]) => ({ dealt, took, difficulty, themes, outcome }))
    .sort(
      (a, b) => a.dealt - b.dealt || a.difficulty - b.difficulty || a.took - b.took || a.outcome - b.outcome,
    )
    .filter((each, index, all) => !index || !samePuzzle(each, all[index - 1]));
}

/** @param {Pick<Attempt, "dealt" | "difficulty">} a @param {typeof a} b */
const samePuzzle = (a, b) => a.dealt === b.dealt && a.difficulty === b.difficulty;

/** @param {Attempt} attempt */
export function keepAttempt({ dealt, took, difficulty, themes, outcome }) {
  const all = [[[dealt, took, difficulty, themes, outcome]], ...packs.get()];
  const loose = all.filter((pack) => pack.length === 1);
  packs.set(loose.length < PACK ? all : [loose.flat(), ...all.filter((pack) => pack.length > 1)]);
}

/** @param {Ricochet.Exercise} exercise */
export const assessmentOf = (exercise) => /** @type {Ricochet.Assessment} */ (exercise.answers.assessment);

/** Where a task's result is among the attempts, or -1. @param {Task} task @param {Attempt[]} all */
export function placeOf({ dealt, exercise }, all) {
  const { difficulty } = assessmentOf(exercise);
  return all.findLastIndex((each) => samePuzzle(each, { dealt, difficulty }));
}

/** @param {Task} a @param {Task} b */
const sameTask = (a, b) => a.dealt === b.dealt && a.exercise.code === b.exercise.code;

/** Oldest first, and the most hints first: two devices may each have left one. */
function unfinished() {
  const all = attempts();
  return tasks
    .get()
    .filter((task) => (task.again ? dueMisses().includes(task.exercise.code) : placeOf(task, all) < 0))
    .sort((a, b) => a.dealt - b.dealt || b.hints - a.hints);
}

/** The puzzle to finish before another is dealt, so that neither a reload nor another tab gets rid of it. */
export const openTask = () => unfinished().at(0);

/** A task as any tab or device has left it, or nothing once it is finished. @param {Task} task */
export const latest = (task) => unfinished().find((each) => sameTask(each, task));

/** @param {Task} task */
const others = (task) => unfinished().filter((each) => !sameTask(each, task));

/** @param {Ricochet.Exercise} exercise @param {boolean} again @returns {Task} */
export function beginTask(exercise, again) {
  // Later than every attempt, even on a device whose clock is behind.
  const dealt = Math.max(now(), (attempts().at(-1)?.dealt ?? 0) + 1);
  const task = { dealt, exercise, hints: 0, again };
  tasks.set([task, ...unfinished()]);
  return task;
}

/** @param {Task} task @param {number} hints */
export const keepHints = (task, hints) => latest(task) && tasks.set([{ ...task, hints }, ...others(task)]);

/** Keep a task's result, unless it has one. @param {Task} task @param {boolean} found  whether they found a shortest route */
export function finishTask(task, found) {
  const open = latest(task);
  if (!open) return;
  const { dealt, exercise, hints, again } = open;
  const outcome = !found || hints > 1 ? MISSED : hints ? HINTED : SOLVED;
  const { difficulty, themes } = assessmentOf(exercise);
  const bits = themes.reduce((sum, theme) => sum | (1 << THEMES.indexOf(theme)), 0);
  if (!again) keepAttempt({ dealt, took: Math.max(0, now() - dealt), difficulty, themes: bits, outcome });
  const { code } = exercise;
  const miss = outcome === SOLVED ? [] : [{ code, due: today(DAYS_UNTIL_AGAIN) }];
  missed.set([...miss, ...misses().filter((each) => each.code !== code)].slice(0, KEPT_MISSES));
  tasks.set(others(task));
}

/** The last to fall due first. */
export const misses = () =>
  missed
    .get()
    .sort((a, b) => b.due.localeCompare(a.due))
    .filter(({ code }, index, all) => all.findIndex((other) => other.code === code) === index);

/** The codes of those whose day has come, the longest due first. */
export const dueMisses = () =>
  misses()
    .flatMap(({ code, due }) => (due <= today() ? [code] : []))
    .reverse();

/** @param {Attempt[]} all */
export const resultsByTheme = (all) =>
  THEMES.map((theme, bit) => {
    const own = all.filter(({ themes }) => themes & (1 << bit));
    return { theme, tried: own.length, solved: own.filter(({ outcome }) => outcome === SOLVED).length };
  });

/** The latest first. */
export const rushes = () => rushed.get().sort((a, b) => b.began - a.began);

/** @param {Rush[]} all */
export const bestScore = (all) => Math.max(0, ...all.map(({ score }) => score));

/** Keep a rush's score so far. The latest rushes stay, and the best. @param {Rush} rush */
export function keepRush(rush) {
  const all = [rush, ...rushes().filter(({ began }) => began !== rush.began)];
  const best = all.findLastIndex(({ score }) => score === bestScore(all));
  rushed.set(all.filter((_, index) => index < KEPT_RUSHES || index === best));
}
