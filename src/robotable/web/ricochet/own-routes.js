// The routes that this device's player has sent. A replay holds only their lengths, since they are private.
import { useEffect } from "preact/hooks";
import { recall, remember } from "../shell/preferences.js";

const GAMES_KEPT = 10;

/** @typedef {{game: string, seat: number, routes: Record<number, Ricochet.Move[]>}} OwnRoutes  by round */

/** Newest first. @returns {OwnRoutes[]} */
const kept = () => recall("own-routes", []);

/** @param {string | null | undefined} game  its id */
export const ownRoutesOf = (game) => kept().find((each) => each.game === game);

/** Keep this seat, and each route that counts for it. @param {Ricochet.Play} session */
export function useOwnRoutes({ table, seat, view }) {
  const moves = view.review?.route ?? view.route ?? [];
  useEffect(() => {
    if (seat === null || !table.game_id) return;
    const routes = {
      ...ownRoutesOf(table.game_id)?.routes,
      ...(moves.length > 0 && { [view.round]: moves }),
    };
    const others = kept().filter(({ game }) => game !== table.game_id);
    remember("own-routes", [{ game: table.game_id, seat, routes }, ...others].slice(0, GAMES_KEPT));
  }, [table.game_id, seat, String(moves)]);
}
