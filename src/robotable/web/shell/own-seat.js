// A player's seat follows them from device to device, and a shared device keeps each player's apart.
import { request, tablePath, useAnswer } from "./api.js";
import { currentPlayer, devicePlayers } from "./player.js";
import { seatPlayers, seats } from "./preferences.js";

/** This device's token for a table, unless it was another of its players who sat down. @param {string} code */
export function ownToken(code) {
  const others = devicePlayers().filter(({ player }) => player !== currentPlayer()?.player);
  return others.some(({ player }) => player === seatPlayers()[code]) ? undefined : seats()[code];
}

/** The seat that the page's player has at a table, once that is known, or null. @param {string} code */
export function useOwnSeat(code) {
  /** @type {Wire.CurrentTable[] | null} */
  const tables = useAnswer(currentPlayer() && code, () => request("players/me/tables").catch(() => []));
  return tables?.find((table) => table.code === code)?.seat ?? null;
}

/** Bring that seat to this device. @param {string} code @returns {Promise<string>} its new token */
export const takeOwnSeat = async (code) => (await request(tablePath(code, "/seats"), {})).token;
