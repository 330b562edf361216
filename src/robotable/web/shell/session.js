// Follows one table, and gives the screens a Session to draw from.
import { useEffect, useRef, useState } from "preact/hooks";
import { Connection } from "./connection.js";
import { toast } from "./toasts.js";
import { namer } from "./words.js";

/** @type {Record<Notice["what"], (name: string) => string>} */
const NOTICES = {
  joined: (name) => `${name} joined`,
  left: (name) => `${name} left`,
  paused: (name) => `${name} paused the game`,
  resumed: (name) => `${name} resumed the game`,
  more_time: (name) => `${name} added time`,
  new_host: (name) => `${name} is the host now`,
  bot_in: (name) => `A bot plays for ${name}`,
  bot_out: (name) => `${name} is playing again`,
  moved: (name) => `${name} moved to another device`,
};

/** @param {Session | null} before @param {Update} update @param {Connection} connection @param {boolean} tv */
function advance(before, update, connection, tv) {
  const received = performance.now();
  const same = before?.table.game_id === update.table.game_id ? before : null;
  const events = update.events.filter((event) => event.type !== "notice");
  /** @param {Action} action */
  const send = async (action) => {
    const refusal = await connection.send(action);
    if (refusal) toast(refusal, "refusal");
    return !refusal;
  };
  /** @type {Session} */
  const session = {
    ...update,
    events: same ? (events.length ? [...same.events, ...events] : same.events) : [],
    firstView: same?.firstView ?? update.view,
    earlier: [],
    tv,
    online: true,
    pending: [],
    clock: () => update.now + (update.table.stopped ? 0 : (performance.now() - received) / 1000),
    send,
    answer: (action) => send({ ...action, question: update.table.question }),
  };
  return session;
}

/** @param {string} code @param {string | undefined} token @param {boolean} tv */
export function useSession(code, token, tv) {
  const [session, setSession] = useState(/** @type {Session | null} */ (null));
  const [online, setOnline] = useState(true);
  const [heldUp, setHeldUp] = useState(/** @type {string | null} */ (null));
  const [ended, setEnded] = useState(/** @type {"unseated" | "missing" | null} */ (null));
  useEffect(() => {
    /** @type {Connection} */
    const connection = new Connection(code, token, {
      online: setOnline,
      heldUp: setHeldUp,
      ended: setEnded,
      update(update) {
        setSession((before) => advance(before, update, connection, tv));
        /** @type {Notice | undefined} */
        const notice = update.events.findLast((event) => event.type === "notice");
        // The banner already tells of a pause, and of a bot in one's own seat.
        const bannered =
          notice?.what === "paused" || (notice?.what === "bot_in" && notice.seat === update.seat);
        if (notice && !bannered && update.status === "playing")
          toast(NOTICES[notice.what](namer(namesOf(update))(notice.seat)));
      },
    });
    return () => connection.close();
  }, [code, token]);
  return { session, online, heldUp, ended };
}

/**
 * A value of the server's that this device changes. A change shows at once, and a second one builds on it.
 * @template T @param {T} confirmed @param {(value: T) => Promise<unknown>} send
 * @returns {[() => T, (value: T) => Promise<void>]}
 */
export function useUnconfirmed(confirmed, send) {
  const unconfirmed = useRef(/** @type {T | null} */ (null));
  const [, redraw] = useState({});
  /** @param {T} value */
  const change = async (value) => {
    unconfirmed.current = value;
    redraw({});
    await send(value);
    if (unconfirmed.current === value) unconfirmed.current = null;
    redraw({});
  };
  return [() => unconfirmed.current ?? confirmed, change];
}

/** @param {Update} update @param {number} seat */
export const nameOf = (update, seat) => update.table.seats[seat]?.name ?? "";

/** @param {Update} update */
export const namesOf = (update) => update.table.seats.map((seat) => seat.name);

/** @param {Update} update */
export const isHost = (update) => update.seat === update.table.host;
