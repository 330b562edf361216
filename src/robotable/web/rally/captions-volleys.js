// Who shot whom and for how much, in words that fit a phone.
import { t } from "../shell/catalogues.js";
import { inSequence, listed } from "../shell/words.js";
import { optionCard } from "./content.js";

// About two lines of a caption's small print on a phone.
const MOST_CHARACTERS = 110;

/** @param {string} detail */
export const fitsCaption = (detail) => detail.replace(/[\u2068\u2069]/g, "").length <= MOST_CHARACTERS;

/** @typedef {(seat: number) => string} Namer */

/**
 * The values for a sentence about one robot's hits. Hits from the same source are added up.
 * @param {Rally.Hit[]} hits  all on one robot @param {Namer} name @param {boolean} inTitle
 */
function damageValues(hits, name, inTitle) {
  /** @type {Map<string, Rally.Hit>} */
  const totals = new Map();
  for (const hit of hits) {
    const source = `${hit.shooter} ${hit.option ?? ""}`;
    totals.set(source, { ...hit, damage: hit.damage + (totals.get(source)?.damage ?? 0) });
  }
  const parts = [...totals.values()].map(({ shooter, option, damage }, index) => {
    const values = {
      damage,
      source: shooter === null ? "board" : option ? "option" : "robot",
      name: name(shooter ?? -1),
      option: optionCard(option).name,
    };
    return inTitle && !index ? t("rally-hit-first", values) : t("rally-hit", values);
  });
  return { name: name(hits[0].target), hits: listed(parts, parts.length) };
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
  const others = rest.map((each) => t("rally-volley-other", damageValues(each, name, false)));
  /** @param {number} count */
  const detail = (count) => {
    const untold = others.length - count;
    const more = untold ? [t("rally-volley-more", { count: untold })] : [];
    return inSequence([...news, ...others.slice(0, count), ...more]);
  };
  let count = others.length;
  while (count > 1 && !fitsCaption(detail(count))) count -= 1;
  const title = first ? t("rally-volley-title", damageValues(first, name, true)) : t("rally-caption-lasers");
  return [title, detail(count)];
}
