// The player's clubs, and what other pages can ask of them.
import { request, respond, tablePath } from "./api.js";
import { currentPlayer } from "./player.js";

/** @typedef {Wire.Shared & {club_name: string}} SharedItem */

/** @returns {Promise<Wire.ClubSummary[]>} */
export const myClubs = async () => (currentPlayer() ? request("clubs") : []);

/** Null if the table has no club, or the player is not in it. @param {string} code @returns {Promise<Wire.TableClub | null>} */
export const clubAt = async (code) => (currentPlayer() ? request(tablePath(code, "/club")) : null);

/** By seat, for making even teams. Null as for `clubAt`. @param {string} code */
export const ratingsAt = async (code) => (await clubAt(code))?.ratings ?? null;

/** What has been shared in one list of all the player's clubs, newest first. @param {string} list @returns {Promise<SharedItem[]>} */
export async function sharedItems(list) {
  /** @param {Wire.ClubSummary} club */
  const itemsOf = async ({ club, name }) =>
    (await request(`clubs/${club}/shared/${list}`)).map((/** @type {Wire.Shared} */ item) => ({
      ...item,
      club_name: name,
    }));
  const items = await Promise.all((await myClubs()).map(itemsOf));
  return items.flat().sort((a, b) => b.shared_at - a.shared_at);
}

/** It replaces the player's own item of that title. @param {string} club @param {string} list @param {string} title @param {unknown} value */
export const shareItem = (club, list, title, value) =>
  request(`clubs/${club}/shared/${list}`, { title, value });

/** @param {Wire.Shared} item */
export const unshareItem = ({ club, name, id }) =>
  respond(`clubs/${club}/shared/${name}/${id}`, undefined, { method: "DELETE" });
