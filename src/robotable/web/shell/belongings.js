// What belongs to the player: named lists of JSON items, kept in this browser and on the server.
//
// Two devices never conflict. An item that either adds is kept, and an item goes only when a device that has
// seen it leaves it out. So if both replace one item, the list holds both replacements.
import { MANIFESTS } from "../registry.js";
import { request, respond } from "./api.js";
import { discard, recall, remember, rememberIfRoom } from "./preferences.js";
import { toastError } from "./toasts.js";

const NAMES = MANIFESTS.flatMap(({ belongings }) => belongings);
const QUIET_MS = 1000; // Changes are sent once they have stopped for this long.
const RETRY_MS = 15000;
const BATCH_BYTES = 400_000;
const BATCH_REMOVALS = 5000;
const KEEPALIVE_BYTES = 60_000; // Browsers finish a request this small after its page has closed.

/** @typedef {{id: string, value: unknown, unsent?: boolean}} Item */
/** A player's list in this browser, with the ids whose removal is unsent. @typedef {{items: Item[], removed: string[]}} Copy */

/** The page's player. Until there is one, each list is a plain array under its own name. @type {string | null} */
let owner = null;
/** Whether the server would refuse the owner's key. Their changes then wait in this browser. */
let limited = false;
let timer = 0;
let toldOfFull = false;
/** One exchange with the server at a time. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {unknown} value */
const text = (value) => JSON.stringify(value);
/** @param {unknown[]} values */
const distinct = (values) => [...new Map(values.map((value) => [text(value), value])).values()];
const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");

/** @param {string} player @param {string} name @returns {Copy} */
const copyOf = (player, name) => recall(`${player}.${name}`, { items: [], removed: [] });

/** A value that is no array counts as one item, as releases up to 0.2 stored some. @param {string | null} player @param {string} name */
const valuesOf = (player, name) =>
  distinct(player ? copyOf(player, name).items.map(({ value }) => value) : [recall(name, [])].flat());

/** @param {string | null} player @param {string} name @param {unknown[]} values @param {typeof remember} write */
function setValues(player, name, values, write) {
  if (!player) return write(name, distinct(values));
  const { items, removed } = copyOf(player, name);
  const [had, wanted] = [new Set(items.map(({ value }) => text(value))), new Set(values.map(text))];
  const added = distinct(values).filter((value) => !had.has(text(value)));
  const kept = items.filter(({ value }) => wanted.has(text(value)));
  if (!added.length && kept.length === items.length) return true;
  sendIn(QUIET_MS);
  return write(`${player}.${name}`, {
    items: [...added.map((value) => ({ id: newId(), value, unsent: true })), ...kept],
    removed: [...removed, ...items.filter(({ value }) => !wanted.has(text(value))).map(({ id }) => id)],
  });
}

/**
 * One of the player's lists, newest first, in which equal items count as one. A manifest must name it.
 * A change returns false if the browser has no room. It then lasts only if it reaches the server.
 * @template [T=any] @param {string} name
 */
export function belonging(name) {
  if (!NAMES.includes(name)) throw new Error(`No manifest has the belonging ${name}.`);
  const get = () => /** @type {T[]} */ (valuesOf(owner, name));
  /** @param {T[]} items */
  const set = (items) => setValues(owner, name, items, remember);
  return {
    get,
    set,
    /** @param {T} item */
    add: (item) => set([item, ...get()]),
    /** As `set`, but without room it changes nothing. @param {T[]} items */
    setIfRoom: (items) => setValues(owner, name, items, rememberIfRoom),
  };
}

/**
 * A belonging that holds a value for each key, such as a result for each day.
 * @template T @param {string} name
 * @param {(newer: T, older: T) => T} merge  for a key to which two devices have given values
 * @param {number} [most]  how many keys to keep, the latest ones
 */
export function keyedBelonging(name, merge, most = Infinity) {
  const list = /** @type {ReturnType<typeof belonging<Record<string, T>>>} */ (belonging(name));
  const entries = () => list.get().flatMap((item) => Object.entries(item).reverse());
  return {
    /** @returns {Record<string, T | undefined>} */
    get() {
      /** @type {Map<string, T>} */
      const merged = new Map();
      for (const [key, value] of entries()) {
        const newer = merged.get(key);
        merged.set(key, newer === undefined ? value : merge(newer, value));
      }
      return Object.fromEntries(merged);
    },
    /** @param {string} key @param {T} value */
    set(key, value) {
      const others = entries().filter(([other]) => other !== key);
      return list.set([
        { [key]: value },
        ...others.slice(0, most - 1).map(([key, value]) => ({ [key]: value })),
      ]);
    },
  };
}

/** @param {string} player @param {(copy: Copy, name: string) => Copy} change @returns {boolean} whether all were saved */
function changeCopies(player, change) {
  const saved = NAMES.map((name) => {
    const before = copyOf(player, name);
    const after = change(before, name);
    return text(after) === text(before) || remember(`${player}.${name}`, after);
  });
  return saved.every(Boolean);
}

/** The next change to send. Removals wait for the last, so that nothing goes before its replacement has come. @param {string} player */
function nextChange(player) {
  const unsent = NAMES.flatMap((name) =>
    copyOf(player, name).items.flatMap(({ id, value, unsent }) => (unsent ? [{ id, name, value }] : [])),
  );
  /** @type {typeof unsent} */
  const add = [];
  let room = BATCH_BYTES;
  for (const item of unsent.reverse()) {
    const { size } = new Blob([text(item)]);
    if (size > BATCH_BYTES) continue; // It stays in this browser.
    if ((room -= size) < 0) return { add, remove: [] };
    add.unshift(item);
  }
  return { add, remove: removals(player) };
}

/** @param {string} player */
const removals = (player) => NAMES.flatMap((name) => copyOf(player, name).removed).slice(0, BATCH_REMOVALS);

/** @param {string} player @param {{add: {id: string}[], remove: string[]}} change */
async function send(player, change) {
  const body = new Blob([text(change)]);
  const reply = await respond("players/me/belongings", body, { keepalive: body.size < KEEPALIVE_BYTES });
  const { revision } = await reply.json();
  const sent = new Set([...change.add.map(({ id }) => id), ...change.remove]);
  const saved = changeCopies(player, ({ items, removed }) => ({
    items: items.map((item) => (sent.has(item.id) ? { id: item.id, value: item.value } : item)),
    removed: removed.filter((id) => !change.remove.includes(id)),
  }));
  // If another device has made a change too, the next page fetches it.
  if (saved && recall(`${player}.revision`, 0) === revision - 1) remember(`${player}.revision`, revision);
}

/** @param {string} player */
async function sendAll(player) {
  for (let change; (change = nextChange(player)).add.length || change.remove.length; ) {
    await send(player, change).catch(async (error) => {
      if (error.code !== "player_full" || !removals(player).length) throw error;
      await send(player, { add: [], remove: removals(player) });
    });
  }
}

/** Send what the server lacks. If that fails, it is tried again later. Resolves to whether it worked. */
export function sendBelongings() {
  clearTimeout(timer);
  const sending = queue
    .then(() => (owner && !limited ? sendAll(owner) : undefined))
    .then(
      () => true,
      (error) => {
        if (error.code === "player_full" && !toldOfFull) toastError(error);
        toldOfFull ||= error.code === "player_full";
        if (error.code !== "bad_key") sendIn(RETRY_MS);
        return false;
      },
    );
  queue = sending;
  return sending;
}

/** @param {number} delay */
function sendIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(sendBelongings, delay);
}

/** @param {string} player */
async function fetchAll(player) {
  /** @type {Wire.Belongings} */
  const { revision, items: all } = await request("players/me/belongings");
  const stored = new Set(all.map(({ id }) => id));
  // A server that has gone back to a backup has lost items, and not removed them.
  const restored = revision < recall(`${player}.revision`, 0);
  const saved = changeCopies(player, ({ items, removed }, name) => ({
    items: [
      ...items
        .filter(({ id, unsent }) => (unsent || restored) && !stored.has(id))
        .map((item) => ({ ...item, unsent: true })),
      ...all
        .filter((item) => item.name === name && !removed.includes(item.id))
        .map(({ id, value }) => ({ id, value })),
    ],
    removed,
  }));
  if (saved) remember(`${player}.revision`, revision);
}

/** Add one owner's lists to another's, and delete each that has been saved there. @param {string | null} from @param {string | null} to */
export function handOver(from, to) {
  for (const name of NAMES) {
    const values = valuesOf(from, name);
    if (!values.length || setValues(to, name, distinct([...values, ...valuesOf(to, name)]), remember))
      discard(from ? `${from}.${name}` : name);
  }
  if (from) discard(`${from}.revision`);
}

/** Delete this browser's copy of all that is a player's. @param {string} player */
export function discardBelongings(player) {
  for (const name of [...NAMES, "revision"]) discard(`${player}.${name}`);
}

/**
 * Make the lists this player's, who takes over what the browser has kept for nobody. Resolves once they are
 * up to date, or the server has failed to answer.
 * @param {{player: string, revision: number, limited?: boolean} | null} profile
 * @param {() => void} identify  makes requests this player's. It is called once those of the last are done
 */
export function ownBelongings(profile, identify) {
  return (queue = queue.then(async () => {
    identify();
    owner = profile?.player ?? null;
    limited = Boolean(profile?.limited);
    if (!profile) return;
    const { player, revision } = profile;
    handOver(null, player);
    if (limited) return;
    if (revision !== recall(`${player}.revision`, 0)) await fetchAll(player).catch(() => {});
    sendIn(0);
  }));
}

/** Call once, so that a change is sent before its page closes. */
export function sendBelongingsOnLeaving() {
  document.addEventListener("visibilitychange", () => document.hidden && sendBelongings());
  addEventListener("online", sendBelongings);
}
