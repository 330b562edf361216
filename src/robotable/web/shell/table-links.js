// Finds a table in what someone typed or pasted: a code, or a link with other text around it.

/** `view` is "t" to play and "tv" to show. @typedef {{view: string, code: string, query: string, fragment: string}} TableLink */

// The last `/t/` or `/tv/` counts, since a link may have been pasted after one.
const LINK = /^[^]*\/(tv?)\/[\s/]*([a-z\d]+)[^\s?#]*(\?[\w=&%.+-]*)?[^\s#]*(#[\w=&-]*)?/i;
const CODE = /\b[b-df-hj-np-tv-xz]{5}\b/i;

/** An address bar and some chat apps write a space as `%20`. @param {string} text */
const unescaped = (text) =>
  text.replace(/%([\da-f]{2})/gi, (_, digits) => String.fromCharCode(parseInt(digits, 16)));

/** @param {string} text @returns {TableLink | null} */
export function findLink(text) {
  const [, view, code, query = "", fragment = ""] = unescaped(text).match(LINK) ?? [];
  if (!code) return null;
  return { view: view.toLowerCase(), code: code.toUpperCase(), query: query.replace(/\.+$/, ""), fragment };
}

/** Where `typed` leads, in the given view. @param {string} typed @param {string} view @returns {TableLink} */
export function findTable(typed, view) {
  const text = typed.normalize("NFKC"); // A Japanese keyboard may give full-width letters.
  const code = (text.match(CODE)?.[0] ?? text.replace(/[^a-z\d]/gi, "")).toUpperCase();
  const link = findLink(text) ?? { code, query: "", fragment: "" };
  // A TV must not use up a link that moves a seat.
  return { ...link, view, fragment: view === "tv" ? "" : link.fragment };
}

/** @param {TableLink} link */
export const addressOf = ({ view, code, query, fragment }) => `/${view}/${code}${query}${fragment}`;
