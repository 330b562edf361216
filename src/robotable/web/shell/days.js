// Days of the player's own calendar, for daily puzzles.

/** The player's own date, so many days from today. @param {number} [days] */
export function today(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

/** Days in a row that were solved on time. Today's does not break it until the day is over. @param {Record<string, {onTime: boolean} | undefined>} results  by date */
export function streakOf(results) {
  let days = results[today()]?.onTime ? 1 : 0;
  for (let back = 1; results[today(-back)]?.onTime; back++) days++;
  return days;
}
