// How much of a slow race's playback a player has yet to see.
import { isSlow, lastSeen, noteSeen } from "../shell/pace.js";
import { secondsOf } from "./story.js";

/** The place in `history` that this device had reached. @param {Rally.Event[]} history @param {Table} table */
function reachedHere(history, table) {
  const seen = lastSeen(table);
  if (!seen || seen.game !== table.game_id) return 0;
  const dealt = history.findIndex((event) => event.type === "turn" && event.turn === seen.chapter);
  if (dealt < 0) return 0;
  const beats = history.flatMap((event, index) =>
    index > dealt && secondsOf(event, index, history) ? [index] : [],
  );
  return beats[seen.beats ?? 0] ?? history.length;
}

/** Where the player last handed in a program, on any device. @param {Rally.Event[]} history @param {number} seat */
const lastProgram = (history, seat) =>
  history.findLastIndex((event, index) => {
    const next = history[index + 1];
    return event.type === "loaded" && !(next?.type === "timed_out" && next.seat === seat);
  });

/** The first of the `earlier` events that a page plays when it opens. @param {Rally.Play} session */
export function firstMissed({ earlier, table, seat }) {
  if (seat === null || !isSlow(table)) return earlier.length;
  return Math.max(reachedHere(earlier, table), lastProgram(earlier, seat));
}

/** @param {Rally.Play} session @param {Rally.Event[]} history */
export function noteAllSeen(session, history) {
  const dealt = history.findLastIndex(({ type }) => type === "turn");
  noteSeen(session, { chapter: session.view.turn, beats: history.slice(dealt + 1).filter(secondsOf).length });
}
