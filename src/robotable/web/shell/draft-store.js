// Where a page keeps the draft that is open, and the earlier ones. Only their owner ever deletes one.
import { remember, stored } from "./preferences.js";

/**
 * @template D
 * @typedef {{draft: D, own: boolean}} Version  `own` is false for an untouched copy of what can be opened again
 */

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @template {object} D */
export class DraftStore {
  /** The open draft as this tab last loaded or wrote it. Any other there is another tab's. @type {D | undefined} */
  #seen;

  /**
   * @param {string} key  that of the open draft @param {string} shelfKey  that of the earlier ones
   * @param {(value: any) => value is D} isDraft
   */
  constructor(key, shelfKey, isDraft) {
    this.key = key;
    this.shelfKey = shelfKey;
    this.isDraft = isDraft;
  }

  /** The open draft, without taking it over. @returns {Version<D> | null} */
  peek() {
    const { untouched, ...draft } = stored(this.key, /** @type {any} */ ({}));
    return this.isDraft(draft) ? { draft, own: !untouched } : null;
  }

  /** The open draft, which this tab may then overwrite. */
  load() {
    const found = this.peek();
    this.#seen = found?.draft;
    return found;
  }

  /** Make this the open draft, shelving another tab's first. False if there is no room. @param {Version<D>} version */
  keep({ draft, own }) {
    const found = this.peek();
    if (found?.own && !same(found.draft, this.#seen) && !this.shelve(found.draft)) return false;
    if (!remember(this.key, own ? draft : { ...draft, untouched: true })) return false;
    this.#seen = draft;
    return true;
  }

  /** The earlier drafts, newest first. @returns {D[]} */
  earlier() {
    return [stored(this.shelfKey, /** @type {unknown} */ ([]))].flat().filter(this.isDraft);
  }

  /** Add to the earlier drafts. False if there is no room. @param {D} draft */
  shelve(draft) {
    return remember(this.shelfKey, [draft, ...this.#allBut(draft)]);
  }

  /** @param {D} draft */
  unshelve(draft) {
    remember(this.shelfKey, this.#allBut(draft));
  }

  /** @param {D} draft */
  #allBut(draft) {
    return this.earlier().filter((other) => !same(other, draft));
  }
}
