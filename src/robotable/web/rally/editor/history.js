// The draft, kept on this device, with undo and redo.
import { useEffect, useReducer, useRef } from "preact/hooks";
import { recall, remember } from "../../shell/preferences.js";
import { blank, isBlank, isDraft } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

const DRAFT = "editor.draft";
const SHELF = "editor.shelf";
const STEPS = 200;
const SHELVED = 5;

/** @param {Draft} a @param {Draft} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function stored() {
  const draft = recall(DRAFT, /** @type {unknown} */ (null));
  return isDraft(draft) ? draft : blank(12, 16);
}

/** The drafts that others have replaced, newest first. @returns {Draft[]} */
export const shelf = () => [recall(SHELF, /** @type {unknown} */ ([]))].flat().filter(isDraft);

export function useHistory() {
  const [, redraw] = useReducer((count) => count + 1, 0);
  // Not state: two quick strokes must each build on the last, whether or not it has been drawn yet.
  const ref = useRef(/** @type {{steps: Draft[], at: number, run?: string} | null} */ (null));
  const log = (ref.current ??= { steps: [stored()], at: 0 });
  const current = () => log.steps[log.at];
  /** @param {number} at @param {string} [run] */
  function go(at, run) {
    if (!log.steps[at]) return;
    Object.assign(log, { at, run });
    remember(DRAFT, current());
    redraw(null);
  }
  /** Changes in one `run`, such as typing a name, are undone together. @param {Draft} draft @param {string} [run] */
  function change(draft, run) {
    if (same(draft, current())) return;
    log.steps = [...log.steps.slice(0, log.at + +(!run || run !== log.run)).slice(-STEPS), draft];
    go(log.steps.length - 1, run);
  }
  /** Start on another course. The present one is shelved, since undo does not outlive the page. @param {Draft} draft */
  function replace(draft) {
    const others = shelf().filter((other) => !same(other, draft) && !same(other, current()));
    if (!isBlank(current()) && !same(current(), draft))
      remember(SHELF, [current(), ...others].slice(0, SHELVED));
    change(draft);
  }
  // Otherwise a forgotten tab would overwrite another's work with its next stroke. It must not write back.
  useEffect(() => {
    /** @param {StorageEvent} event */
    const follow = (event) => {
      if (!event.key?.endsWith(DRAFT) || !event.newValue) return;
      log.steps = [...log.steps.slice(0, log.at + 1).slice(-STEPS), stored()];
      Object.assign(log, { at: log.steps.length - 1, run: undefined });
      redraw(null);
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return {
    current,
    change,
    replace,
    undo: () => go(log.at - 1),
    redo: () => go(log.at + 1),
    canUndo: log.at > 0,
    canRedo: log.at + 1 < log.steps.length,
  };
}

/** @typedef {ReturnType<typeof useHistory>} History */
