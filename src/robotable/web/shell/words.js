// Lists and players' names, made ready to go into a sentence.
import { LOCALE, t } from "./catalogues.js";

/** "Ada", "Ada and Bo", "Ada, Bo and 3 more". @param {string[]} items @param {number} [most] */
export function listed(items, most = 3) {
  const list = new Intl.ListFormat(LOCALE);
  if (items.length <= most) return list.format(items);
  const rest = t("list-more", { count: items.length - most + 1, items: "names" });
  return list.format([...items.slice(0, most - 1), rest]);
}

/** What stands between two sentences: a space, or in Japanese nothing. */
export const gap = () => t("list-gap");

/** One after another, without those that are left out. @param {unknown[]} all */
export const inSequence = (all) => all.filter(Boolean).join(gap());

/** "2, 5, 7": a list with no "and". @param {unknown[]} items */
export const withCommas = (items) => items.join(t("list-comma"));

/** A name set apart, so that a right-to-left one cannot reorder its sentence. @param {string[]} names */
export const namer = (names) => (/** @type {number} */ seat) =>
  `\u2068${names[seat] ?? t("name-unknown")}\u2069`;

/** Without the controls by which a name could break out, and reverse the words after it. @param {string} text */
export const confined = (text) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
