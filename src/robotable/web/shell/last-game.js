// A finished game stays on screen until this device has shown its end, even if the table has moved on.
import { useEffect, useRef, useState } from "preact/hooks";

const FINISH_MS = 4000;
const NEEDED_SECONDS = 20; // With less than this on their clock, a player is taken to the next game.

/** When each game may leave the screen. @type {Map<string | null, number>} */
const shownUntil = new Map();

/** @type {Set<() => void>} */
const finishListeners = new Set();

/** @param {Session} session  of a game whose winner is now on screen */
export function noteFinish({ table }) {
  shownUntil.set(table.game_id, Date.now() + FINISH_MS);
  for (const listener of finishListeners) listener();
}

/** Whether this device has shown the game's end. The table finishes before its last turn is played back. @param {Session} session */
export function useFinishShown({ status, table }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const listener = () => redraw({});
    finishListeners.add(listener);
    return () => void finishListeners.delete(listener);
  }, []);
  return status === "finished" && shownUntil.has(table.game_id);
}

/** @param {Session} session  of a game that its player has chosen to leave behind */
export const leaveFinish = ({ table }) => void shownUntil.set(table.game_id, 0);

/** @param {Session} session */
const isNeeded = ({ status, view, seat, clock }) =>
  status === "playing" && view.awaited.includes(seat) && view.deadline - clock() < NEEDED_SECONDS;

/**
 * The session and the game to draw. `moveOn` is given while they are those of the last game.
 * @param {Session} session @param {TableGame} game
 */
export function useShownGame(session, game) {
  const shown = useRef({ session, game });
  const [, redraw] = useState({});
  const last = shown.current.session;
  const held =
    last.status === "finished" &&
    last.table.game_id !== session.table.game_id &&
    Date.now() < (shownUntil.get(last.table.game_id) ?? Infinity) &&
    !isNeeded(session);
  if (!held) shown.current = { session, game };
  useEffect(() => {
    const timer = held ? setInterval(() => redraw({}), 250) : 0;
    return () => clearInterval(timer);
  }, [held]);
  const moveOn = () => {
    leaveFinish(last);
    redraw({});
  };
  return { ...shown.current, moveOn: held ? moveOn : null };
}
