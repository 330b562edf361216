// Follows one table, and gives the screens a Session to draw from.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { request, tablePath, useAnswer } from "./api.js";
import { t } from "./catalogues.js";
import { connect } from "./connection.js";
import { useTableGame } from "./games.js";
import { isSlow } from "./pace.js";
import { sender } from "./sending.js";
import { toast } from "./toasts.js";
import { namer } from "./words.js";

const RESUME_COMMITS = 500; // A page that has missed more is sent no events, and starts afresh.
/** @type {any[]} */
const NO_EVENTS = [];

/** @type {Set<(reaction: Wire.Reaction) => void>} */
const reactionListeners = new Set();

/** Reactions are no part of a session, so that one redraws no game. Returns a function that stops listening. @param {(reaction: Wire.Reaction) => void} listener */
export function onReaction(listener) {
  reactionListeners.add(listener);
  return () => void reactionListeners.delete(listener);
}

/** @typedef {Update & Pick<Session, "firstView" | "clock" | "missedFinish"> & {firstSeq: number}} Followed  the updates of one game, added up */

/** @param {Followed | null} before @param {Update} update @returns {Followed} */
function advance(before, update) {
  const received = performance.now();
  const gap = before && update.seq - before.seq > RESUME_COMMITS && !update.events.length;
  const same = before?.table.game_id === update.table.game_id && !gap ? before : null;
  const events = update.events.filter((event) => event.type !== "notice");
  const finished =
    before?.status === "playing" &&
    before.table.game_id !== update.table.game_id &&
    events.find((event) => event.type === "finished");
  return {
    ...update,
    missedFinish: finished
      ? { game_id: String(before.table.game_id), winners: finished.winners }
      : same?.missedFinish,
    events: same ? (events.length ? [...same.events, ...events] : same.events) : [],
    firstView: same?.firstView ?? update.view,
    firstSeq: same?.firstSeq ?? update.seq,
    clock: () => update.now + (update.table.stopped ? 0 : (performance.now() - received) / 1000),
  };
}

/** @param {Update} update */
function announce(update) {
  /** @type {Notice | undefined} */
  const notice = update.events.filter((event) => event.type === "notice").pop();
  // The banner already tells of a pause, and of a bot in one's own seat.
  const bannered = notice?.what === "paused" || (notice?.what === "bot_in" && notice.seat === update.seat);
  if (notice && !bannered && update.status === "playing")
    toast(t(`notice-${notice.what.replaceAll("_", "-")}`, { name: namer(namesOf(update))(notice.seat) }));
}

/** Actions name the game and the round or turn that were on screen. @param {Update} update @param {TableGame} game @param {ReturnType<typeof sender>} deliver */
function actionsFor({ table, view }, game, deliver) {
  /** @param {Action} action */
  const send = (action) =>
    deliver(
      {
        game_id: table.game_id ?? undefined,
        ...(game.chapter && { [game.chapter]: view[game.chapter] }),
        ...action,
      },
      game.describe?.(action) ?? null,
    );
  return { send, answer: (/** @type {Action} */ action) => send({ ...action, question: table.question }) };
}

/** @param {string} code @param {string | undefined} token @param {boolean} tv */
export function useSession(code, token, tv) {
  const [followed, setFollowed] = useState(/** @type {Followed | null} */ (null));
  const [online, setOnline] = useState(true);
  const [pending, setPending] = useState(/** @type {Action[]} */ ([]));
  const [heldUp, setHeldUp] = useState(/** @type {string | null} */ (null));
  const [ended, setEnded] = useState(/** @type {"unseated" | "missing" | null} */ (null));
  const [connection, deliver] = useMemo(() => {
    /** @param {Update} next */
    const update = (next) => {
      setFollowed((before) => advance(before, next));
      announce(next);
    };
    const handlers = { update, online: setOnline, pending: setPending, heldUp: setHeldUp, ended: setEnded };
    const made = connect(code, token, {
      ...handlers,
      reaction: (message) => reactionListeners.forEach((listener) => listener(message)),
    });
    return [made, sender(made.send)];
  }, [code, token]);
  useEffect(() => connection.close, [connection]);
  const game = useTableGame(followed, tv);
  const recent = useAnswer(followed?.table.game_id ? followed.firstSeq : null, (until) =>
    request(tablePath(code, "/events", { until }), undefined, token),
  );
  // While another game's code loads, the page goes on showing what it did.
  const drawn = useRef(/** @type {{session: Session, game: TableGame} | null} */ (null));
  // A slow game begins by playing what was missed, so it waits for those events.
  const lacksEvents = followed?.table.game_id && isSlow(followed.table) && !recent;
  if (followed && game && !lacksEvents) {
    const earlier = recent?.events ?? NO_EVENTS;
    const session = { ...followed, ...actionsFor(followed, game, deliver), earlier, tv, online, pending };
    drawn.current = { session, game };
  }
  return { drawn: drawn.current, online, heldUp, ended };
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

/** The host by right. Any other host is a stand-in, who may only keep the game going. @param {Update} update */
export const isOwner = (update) => isHost(update) && update.seat === update.table.owner;
