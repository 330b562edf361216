// A player's own courses. They are the editor's drafts, so what is painted or loaded anywhere is in both places.
import { DraftStore, same } from "../shell/draft-store.js";
import { blank, isDraft } from "./editor/draft.js";

/** @typedef {import("./editor/draft.js").Draft} Draft */

/** A new store has seen no open draft, and so never overwrites one. */
export const courseStore = () => new DraftStore("editor.draft", "editor.shelf", isDraft);

/** Newest first. @returns {Draft[]} */
export function ownCourses() {
  const [store, open] = [courseStore(), courseStore().peek()];
  return open?.own
    ? [open.draft, ...store.earlier().filter((draft) => !same(draft, open.draft))]
    : store.earlier();
}

/** False if the browser has no room. @param {Draft} draft */
export const keepCourse = (draft) =>
  ownCourses().some((other) => same(other, draft)) || courseStore().shelve(draft);

/** Make it the draft that the editor shows. False if the browser has no room. @param {Draft} draft */
export function handToEditor(draft) {
  const store = courseStore();
  if (!store.keep({ draft, own: true })) return false;
  store.unshelve(draft);
  return true;
}

/** @param {Draft} draft */
export function deleteCourse(draft) {
  const store = courseStore();
  if (same(store.load()?.draft, draft)) store.keep({ draft: blank(12, 16), own: false });
  store.unshelve(draft);
}
