// Having the server check a replay file. A game has no longest length, so a long one goes in parts.
import { request } from "./api.js";

const PART_BYTES = 2 * 1024 * 1024; // On average, and far below the server's limit for one request.

/** @param {object} replay @returns {Promise<ReplayFile>} */
const check = (replay) => request("replays/check", replay);

/** The replay in a file, fit to draw. Throws an Error that says what is wrong. @param {File} file */
export async function checkedReplay(file) {
  if (file.size <= PART_BYTES) return check(file);
  const replay = await new Response(file).json().catch(() => null);
  /** @type {any[]} */
  const events = Array.isArray(replay?.events) ? replay.events : [];
  const finish = events.find((event) => event?.type === "finished");
  if (!finish) return check(file); // The server reads more encodings, and names the fault.

  // With the game's start and finish around it, each part is a replay too.
  /** @param {any[]} part */
  const checkPart = (part) => check({ ...replay, events: [events[0], ...part, finish] });
  const frame = await checkPart([]);
  const length = Math.ceil((events.length * PART_BYTES) / file.size);
  let checked = frame.events.slice(0, 1);
  for (let first = 1; first < events.length; first += length) {
    const part = await checkPart(events.slice(first, first + length));
    checked = checked.concat(part.events.slice(1, -1));
  }
  return { ...frame, events: checked };
}
