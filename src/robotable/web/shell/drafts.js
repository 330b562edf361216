// A draft with undo and redo. Whatever takes its place, a person's own work is kept, or they are asked.
import { useEffect, useReducer, useRef } from "preact/hooks";
import { same } from "./draft-store.js";

const STEPS = 1000;
const OTHER_TAB = Symbol();

/** @template D @typedef {import("./draft-store.js").Version<D>} Version */
/** @template D @typedef {Version<D> & {opened?: boolean}} Step  `opened` if it is no edit of the step before */
/** @template D @typedef {{steps: Step<D>[], at: number, run?: unknown, saved: boolean, blocked?: () => void}} Log */

/**
 * @template {object} D
 * @param {import("./draft-store.js").DraftStore<D>} store
 * @param {() => Version<D>} first
 * @param {boolean} [follows]  whether to show what another tab does in the same store
 */
export function useDrafts(store, first, follows = true) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  // Not state: two quick strokes must each build on the last, whether or not it has been drawn yet.
  const ref = useRef(/** @type {Log<D> | null} */ (null));
  /** @type {Log<D>} */
  const log = (ref.current ??= { steps: [first()], at: 0, saved: true });
  const step = () => log.steps[log.at];
  const unsaved = () => step().own && !log.saved;
  /** @param {Partial<Log<D>>} changes */
  function update(changes) {
    Object.assign(log, changes);
    redraw(null);
  }
  /** Steps of one `run` are undone together. @param {Step<D>} next @param {unknown} [run] */
  function add(next, run) {
    const steps = [...log.steps.slice(0, log.at + +(!run || run !== log.run)).slice(-STEPS), next];
    update({ steps, at: steps.length - 1, run });
  }
  const save = () => update({ saved: store.keep(step()) });
  /** Move to another draft, once the present one is shelved or given up. @param {() => void} move */
  function leave(move) {
    const arrive = () => {
      move();
      save();
      if (log.saved && step().own) store.unshelve(step().draft);
      update({ blocked: undefined });
    };
    if (!step().own || store.shelve(step().draft)) arrive();
    else update({ blocked: arrive });
  }
  /** @param {number} at */
  function go(at) {
    if (!log.steps[at]) return;
    const move = () => update({ at, run: undefined });
    if (log.steps[Math.max(at, log.at)].opened) return leave(move);
    move();
    save();
  }

  useEffect(() => {
    /** It must not write back, or two tabs would never stop. @param {StorageEvent} event */
    const follow = (event) => {
      if (!follows || unsaved() || !event.key?.endsWith(`.${store.key}`)) return;
      const found = store.load();
      if (found && !same(found.draft, step().draft)) add({ ...found, opened: true }, OTHER_TAB);
    };
    /** @param {BeforeUnloadEvent} event */
    const warn = (event) => unsaved() && event.preventDefault();
    addEventListener("storage", follow);
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("storage", follow);
      removeEventListener("beforeunload", warn);
    };
  }, []);

  /** @param {D} draft @param {boolean} own */
  const open = (draft, own) => leave(() => add({ draft, own, opened: true }));
  return {
    current: () => step().draft,
    /** Changes in one `run`, such as typing a name, are undone together. @param {D} draft @param {unknown} [run] */
    change(draft, run) {
      if (same(draft, step().draft)) return;
      add({ draft, own: true }, run);
      save();
    },
    /** Open other work of one's own. @param {D} draft */
    open: (draft) => open(draft, true),
    /** Open what can be had again, such as a shipped course. It is not shelved until it is changed. @param {D} draft */
    startFrom: (draft) => open(draft, false),
    undo: () => go(log.at - 1),
    redo: () => go(log.at + 1),
    canUndo: log.at > 0,
    canRedo: log.at + 1 < log.steps.length,
    earlier: () => store.earlier(),
    /** Delete an earlier draft, which may make room for the open one. @param {D} draft */
    remove(draft) {
      store.unshelve(draft);
      if (unsaved()) save();
      redraw(null);
    },
    unsaved: unsaved(),
    /** Set while there is no room to shelve the open draft. It moves on without it. */
    giveUp: log.blocked,
    stay: () => update({ blocked: undefined }),
  };
}

/** @template {object} D @typedef {ReturnType<typeof useDrafts<D>>} Drafts */
