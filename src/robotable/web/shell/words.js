// Lists and players' names, made ready to go into a sentence.
import { LOCALE, t } from "./catalogues.js";

const LIST = new Intl.ListFormat(LOCALE);

/** "Ada", "Ada and Bo", "Ada, Bo and 3 more". @param {string[]} items @param {number} [most] */
export function listed(items, most = 3) {
  if (items.length <= most) return LIST.format(items);
  return LIST.format([...items.slice(0, most - 1), t("list-more", { count: items.length - most + 1 })]);
}

/** A name set apart, so that a right-to-left one cannot reorder its sentence. @param {string[]} names */
export const namer = (names) => (/** @type {number} */ seat) =>
  `\u2068${names[seat] ?? t("name-unknown")}\u2069`;

/** Without the controls by which a name could break out, and reverse the words after it. @param {string} text */
export const confined = (text) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
