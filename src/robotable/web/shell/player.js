// The players that this device holds, and the one whom the page is for. Their keys are in cookies.
import { request, respond, setPlayerHeaders } from "./api.js";
import {
  discardBelongings,
  handOver,
  ownBelongings,
  sendBelongings,
  sendBelongingsOnLeaving,
} from "./belongings.js";
import { discard, keepSeat, recall, remember, seatPlayers } from "./preferences.js";
import { ROBOTS } from "./robot.js";

const PATIENCE_MS = 4000; // Then the page is drawn from what the browser has.

/** @type {Wire.Profile[]} */
let held = [];
/** @type {Wire.Profile | null} */
let current = null;

export const devicePlayers = () => held;
export const currentPlayer = () => current;

/** The last name that was used here. */
export const lastName = () => current?.name ?? recall("name", "");

/** @param {string} name */
const folded = (name) => name.trim().normalize("NFKC").toLowerCase();

/** This device's player of that name, if it has one. @param {string} name */
export const playerNamed = (name) =>
  [current, ...held].find((each) => each && folded(each.name) === folded(name)) ?? null;

/**
 * @param {Wire.Profile | null} profile
 * @param {string} [key]  one that has just been made. It serves this page even if cookies are blocked
 */
function choosePlayer(profile, key) {
  current = profile;
  if (profile) {
    remember("player", profile);
    remember("name", profile.name);
    remember("players", [...new Set([...recall("players", []), profile.player])]);
  }
  /** @type {Record<string, string>} */
  const headers = key ? { "X-Player-Key": key } : profile ? { "X-Player": profile.player } : {};
  return ownBelongings(profile, () => setPlayerHeaders(headers));
}

/** What the last player has changed is sent first. @type {typeof choosePlayer} */
export const switchPlayer = (profile, key) => sendBelongings().then(() => choosePlayer(profile, key));

/** @param {Wire.ProfileWithKey} arrived */
async function welcome({ key, ...profile }) {
  held = [profile, ...held.filter(({ player }) => player !== profile.player)];
  await switchPlayer(profile, key);
}

/** With a robot that nobody else on this device has. @param {string} name */
async function createPlayer(name) {
  const free = ROBOTS.filter((robot) => !held.some((other) => other.robot === robot));
  await welcome(await request("players", { name, robot: free[Math.floor(Math.random() * free.length)] }));
}

const lastPlayer = () => current ?? recall("player", /** @type {Wire.Profile | null} */ (null));

/** Delete all that this browser keeps of a player. @param {string} player */
async function erase(player) {
  if (lastPlayer()?.player === player) {
    await choosePlayer(null);
    discard("player");
    discard("name");
  }
  discardBelongings(player);
  for (const [code, sitter] of Object.entries(seatPlayers())) if (sitter === player) keepSeat(code, null);
}

/** Erase those who, from another device, have deleted themselves or locked this one out. */
async function eraseRemoved() {
  const gone = [...recall("players", []), lastPlayer()?.player].filter(
    (known) => known && !held.some(({ player }) => player === known),
  );
  if (gone.length) for (const player of await request("players/device/removed")) await erase(player);
  const stillHere = held.map(({ player }) => player);
  remember("players", stillHere);
}

/** Ask the server whom this device holds, and choose the one who was here last. */
async function findPlayers() {
  held = await request("players/device");
  await eraseRemoved();
  const last = lastPlayer();
  if (last && !held.length) {
    // The cookies or the server's database have gone. Whoever types a name next takes the work over.
    handOver(last.player, null);
    discard("player");
    remember("had-player", true);
  }
  await choosePlayer(held.find(({ player }) => player === last?.player) ?? held[0] ?? null);
}

/** An earlier release has left a name in this browser, which becomes its first player. */
async function takeOverName() {
  if (!current && !recall("had-player", false) && lastName().trim()) await createPlayer(lastName());
}

/** Call before drawing a page. It never fails. */
export function startPlayer() {
  sendBelongingsOnLeaving();
  const last = lastPlayer();
  const starting = choosePlayer(last && { ...last, revision: recall(`${last.player}.revision`, 0) })
    .then(findPlayers)
    .then(takeOverName)
    .catch(() => {});
  return Promise.race([starting, new Promise((resume) => setTimeout(resume, PATIENCE_MS))]);
}

/** Make the page that of this device's player of that name, or of a new one. Gives the name to sit down under. @param {string} name */
export async function playAs(name) {
  await findPlayers();
  const known = playerNamed(name);
  if (known) await switchPlayer(known);
  else
    await createPlayer(name).catch((error) => {
      if (error.code !== "too_many_new_players") throw error;
      return choosePlayer(null); // They can still play.
    });
  return current?.name ?? name;
}

/** @param {string} link  the secret of a personal link */
export const openPersonalLink = async (link) => welcome(await request("players/device", { link }));

/** @param {Wire.PlayerChange} change */
export async function changePlayer(change) {
  /** @type {Wire.Profile} */
  const profile = await (await respond("players/me", change, { method: "PATCH" })).json();
  held = held.map((each) => (each.player === profile.player ? profile : each));
  await choosePlayer(profile);
}

/** Take the page's player off this device. @param {string} path  whose DELETE does so on the server */
export async function dropPlayer(path) {
  const { player } = /** @type {Wire.Profile} */ (current);
  await respond(path, undefined, { method: "DELETE" });
  await erase(player);
  await findPlayers();
}
