// Where a page keeps the draft that is open, and the earlier ones. Only their owner ever deletes one.
import { belonging } from "./belongings.js";

/**
 * @template D
 * @typedef {{draft: D, own: boolean}} Version  `own` is false for an untouched copy of what can be opened again
 */

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @template {object} D */
export class DraftStore {
  /** The open draft as this tab last loaded or wrote it. Any other there is another tab's or device's. @type {D | undefined} */
  #seen;
  #open;
  #shelf;

  /**
   * @param {string} key  the belonging of the open draft @param {string} shelfKey  that of the earlier ones
   * @param {(value: any) => value is D} isDraft
   */
  constructor(key, shelfKey, isDraft) {
    this.key = key;
    this.#open = belonging(key);
    this.#shelf = belonging(shelfKey);
    this.isDraft = isDraft;
  }

  /** There are several if two devices have each worked on one. @returns {Version<D>[]} */
  #openDrafts() {
    return this.#open.get().flatMap((item) => {
      const { untouched, ...draft } = item ?? {};
      return this.isDraft(draft) ? [{ draft, own: !untouched }] : [];
    });
  }

  /** The open draft, without taking it over. @returns {Version<D> | null} */
  peek() {
    return this.#openDrafts()[0] ?? null;
  }

  /** The open draft, which this tab may then overwrite. */
  load() {
    const found = this.peek();
    this.#seen = found?.draft;
    if (found && this.#openDrafts().length > 1) this.keep(found);
    return found;
  }

  /** Make this the open draft, shelving any other's first. False if there is no room. @param {Version<D>} version */
  keep({ draft, own }) {
    const others = this.#openDrafts().filter((found) => found.own && !same(found.draft, this.#seen));
    if (!others.every((other) => this.shelve(other.draft))) return false;
    if (!this.#open.setIfRoom([own ? draft : { ...draft, untouched: true }])) return false;
    this.#seen = draft;
    return true;
  }

  /** The earlier drafts, newest first. @returns {D[]} */
  earlier() {
    return this.#shelf.get().filter(this.isDraft);
  }

  /** Add to the earlier drafts. False if there is no room. @param {D} draft */
  shelve(draft) {
    return this.#shelf.setIfRoom([draft, ...this.#allBut(draft)]);
  }

  /** @param {D} draft */
  unshelve(draft) {
    this.#shelf.set(this.#allBut(draft));
  }

  /** @param {D} draft */
  #allBut(draft) {
    return this.earlier().filter((other) => !same(other, draft));
  }
}
