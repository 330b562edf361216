// The routes that this device's player has sent. A replay holds only their lengths, since they are private.
import { useEffect } from "preact/hooks";
import { request, useAnswer } from "../shell/api.js";
import { currentPlayer } from "../shell/player.js";
import { recall, remember } from "../shell/preferences.js";

const GAMES_KEPT = 10;

/** @typedef {{game: string, seat: number, routes: Record<number, Ricochet.Move[]>}} OwnRoutes  by round */

/** Newest first. @returns {OwnRoutes[]} */
const kept = () => recall("own-routes", []);

/** @param {string | null | undefined} game  its id @param {number | null} seat */
export const routesOf = (game, seat) =>
  kept().find((each) => each.game === game && each.seat === seat)?.routes ?? {};

/** The player's seat in a finished game, or else the last that this device had in it. @param {string | undefined} game */
export function useSeatIn(game) {
  const ask = () => request(`players/me/games/${game}`).catch(() => ({}));
  /** @type {Partial<Wire.PastGame> | null} */
  const past = useAnswer(game && currentPlayer()?.limited === false ? game : null, ask);
  return past?.seat ?? kept().find((each) => each.game === game)?.seat ?? null;
}

/** Keep this seat, and each route that counts for it. @param {Ricochet.Play} session */
export function useOwnRoutes({ table, seat, view }) {
  const moves = view.review?.route ?? view.route ?? [];
  useEffect(() => {
    if (seat === null || !table.game_id) return;
    const routes = {
      ...routesOf(table.game_id, seat),
      ...(moves.length > 0 && { [view.round]: moves }),
    };
    const others = kept().filter((each) => each.game !== table.game_id || each.seat !== seat);
    remember("own-routes", [{ game: table.game_id, seat, routes }, ...others].slice(0, GAMES_KEPT));
  }, [table.game_id, seat, String(moves)]);
}
