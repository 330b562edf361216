// Days of the player's own calendar, for daily puzzles.
import { LOCALE } from "./catalogues.js";

/** The player's own date, so many days from today. @param {number} [days] */
export function today(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

/** A day as the player would write it. @param {string} date  such as 2027-03-01 */
export function dayName(date) {
  const day = new Date(date);
  const style = /** @type {const} */ ({ day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
  // A link may name a day that the calendar lacks.
  return day.toJSON()?.startsWith(date) ? day.toLocaleDateString(LOCALE, style) : date;
}

/** Days in a row that were solved on time. Today's does not break it until the day is over. @param {Record<string, {onTime: boolean} | undefined>} results  by date */
export function streakOf(results) {
  let days = results[today()]?.onTime ? 1 : 0;
  for (let back = 1; results[today(-back)]?.onTime; back++) days++;
  return days;
}
