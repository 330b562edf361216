// Who shot whom and for how much, in words that fit a phone.
import { counted, listed } from "../shell/words.js";
import { optionCard } from "./option-cards.js";

// About two lines of a caption's small print on a phone.
const MOST_CHARACTERS = 110;

/** @typedef {(seat: number) => string} Namer */

/** @param {Rally.Hit} hit @param {Namer} name */
function source({ shooter, option }, name) {
  if (shooter === null) return "a board laser";
  return name(shooter) + (option ? `’s ${optionCard(option).name}` : "");
}

/** @param {Rally.Hit[]} hits  all on one robot @param {Namer} name @param {string} unit */
function damage(hits, name, unit) {
  /** @type {Map<string, number>} */
  const points = new Map();
  for (const hit of hits) points.set(source(hit, name), (points.get(source(hit, name)) ?? 0) + hit.damage);
  const parts = [...points].map(([from, amount], index) => `${amount}${index ? "" : unit} from ${from}`);
  return `${name(hits[0].target)} takes ${listed(parts, parts.length)}`;
}

/**
 * The first robot's hits as a title. Then the `news` of losses and locks, and as many more hits as fit.
 * @param {Rally.Hit[]} hits @param {string[]} news @param {Namer} name @param {number | null} [viewer]
 * @returns {[string, string]}
 */
export function volley(hits, news, name, viewer) {
  const targets = [...new Set(hits.map((hit) => hit.target))].sort(
    (a, b) => +(b === viewer) - +(a === viewer),
  );
  const [first, ...rest] = targets.map((seat) => hits.filter((hit) => hit.target === seat));
  const others = rest.map((each) => `${damage(each, name, "")}.`);
  /** @param {number} count */
  const detail = (count) => {
    const untold = others.length - count;
    const more = untold ? [`${counted(untold, "more robot is", "more robots are")} hit.`] : [];
    return [...news, ...others.slice(0, count), ...more].join(" ");
  };
  let count = others.length;
  while (count > 1 && detail(count).replace(/[\u2068\u2069]/g, "").length > MOST_CHARACTERS) count -= 1;
  return [first ? damage(first, name, " damage") : "Lasers fire", detail(count)];
}
