// Dates as a club's page writes them.
import { LOCALE } from "../catalogues.js";

/** @param {number} seconds  since 1970 */
export const dayText = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(LOCALE, { day: "numeric", month: "short", year: "numeric" });

/** @param {number} seconds  since 1970 */
export const momentText = (seconds) =>
  new Date(seconds * 1000).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
