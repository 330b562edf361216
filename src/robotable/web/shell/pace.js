// Slow games, which are paced in hours or days: the option, its words, and what this device has seen of one.
import { useEffect, useState } from "preact/hooks";
import { LOCALE, t } from "./catalogues.js";
import { recall, remember } from "./preferences.js";

export const HOUR = 60 * 60;
const LONGEST_LIVE_CLOCK = 10 * 60;
const TABLES_KEPT = 100;

/** @param {Table} table */
export const isSlow = (table) => Boolean(table.options.pace_hours);

/** Whether the clock that runs is a slow game's long one. @param {Session} session */
export const onLongClock = ({ table, view }) =>
  isSlow(table) && view.deadline - view.opens > LONGEST_LIVE_CLOCK;

/** The values for a message that has a form for hours, and one for whole days. @param {number} hours */
export const lengthOf = (hours) =>
  hours % 24 ? { unit: "hour", count: hours } : { unit: "day", count: hours / 24 };

/** @param {string} help @param {Options[string]} chosen  listed too, in case a program chose it @returns {Choice} */
export function paceChoice(help, chosen) {
  const listed = [...new Set([4, 12, 24, 48, 72, 168, Number(chosen) || 24])].sort((a, b) => a - b);
  return {
    key: "pace_hours",
    label: t("pace-option"),
    help,
    values: [
      [null, t("pace-option.live")],
      ...listed.map(
        (hours) => /** @type {[number, string]} */ ([hours, t("pace-option.slow", lengthOf(hours))]),
      ),
    ],
  };
}

/** An hour or more, short enough for the clock's face. @param {number} seconds */
export function longTimeLeft(seconds) {
  const hours = Math.floor((seconds + 60) / HOUR); // So that a new day's clock shows 24.
  return hours < 48
    ? t("pace-clock.hours", { hours })
    : t("pace-clock.days", { days: Math.floor(hours / 24) });
}

/** When the clock runs out, such as "Tuesday 14:05". @param {Session} session */
export function deadlineText({ view, clock }) {
  const seconds = view.deadline - clock();
  /** @type {Intl.DateTimeFormatOptions} */
  const date = seconds > 6 * 24 * HOUR ? { day: "numeric", month: "long" } : {};
  const format = new Intl.DateTimeFormat(LOCALE, {
    weekday: "long",
    hour: "2-digit",
    minute: "2-digit",
    ...date,
  });
  return format.format(Date.now() + seconds * 1000);
}

/** @typedef {{game: string | null, chapter: number, beats?: number, over: boolean}} Seen  the last round or turn, how much of it, and whether the game was over */

/** By table code, oldest first. @returns {Record<string, Seen>} */
const allSeen = () => recall("seen", {});

/** It may be of an earlier game. @param {Table} table @returns {Seen | undefined} */
export const lastSeen = (table) => allSeen()[table.code];

/** Only a seat's own page counts, and not a TV in another tab. @param {Session} session @param {Omit<Seen, "game" | "over">} seen */
export function noteSeen({ table, seat, status }, seen) {
  if (seat === null || !isSlow(table)) return;
  const others = Object.entries(allSeen()).filter(([code]) => code !== table.code);
  const own = [table.code, { game: table.game_id, over: status === "finished", ...seen }];
  remember("seen", Object.fromEntries([...others, own].slice(-TABLES_KEPT)));
}

/** Whether this is a slow game's page, left open where nobody sees it. @param {Table} table */
export function useUnwatched(table) {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = () => setHidden(document.hidden);
    update();
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return hidden && isSlow(table);
}
