// One attempt at a lesson or a puzzle, in the shape of a table's session so that the game's own screen can play it.
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { toastError } from "../../shell/toasts.js";
import { PROVISIONAL } from "../actions.js";

/** @typedef {Omit<Wire.Rally.LessonUpdate, "view"> & {view: Rally.View}} Reply */

/**
 * @param {string} id @param {Reply} reply @param {Reply} first  what it holds was played before this page opened
 * @param {(action: Action) => Promise<boolean>} send @param {Source["looks"]} looks
 * @returns {Rally.Play}
 */
function sessionOf(id, { seat, names, view, events }, first, send, looks) {
  const seats = names.map((name, number) => ({
    seat: number,
    // A turn of a real game comes with its players' robots, and keeps their names too.
    name: number === seat && !looks ? t("rally-learner") : name,
    robot: looks?.[number],
    person: true,
    present: true,
  }));
  const question = `${view.phase} ${view.register}`;
  const table = /** @type {Table} */ ({ seats, question, options: {}, game_id: `lesson-${id}` });
  return {
    seq: 0,
    now: 0,
    seat,
    table,
    view,
    events: events.slice(first.events.length),
    status: "playing",
    firstView: first.view,
    earlier: first.events,
    tv: false,
    online: true,
    pending: [],
    clock: () => 0,
    send,
    answer: send,
  };
}

/**
 * @typedef {object} Source
 * @property {string} id  different for each exercise
 * @property {string} path  the route that plays an attempt
 * @property {string} [token]  sent with each request
 * @property {(number | null)[]} [looks]  by seat, which robot stands for it
 * @property {Action[]} [opening]  the actions to start from
 * @property {(actions: Action[]) => void} [keep]  given those that a reload should start from
 */

/** @param {Source} source */
export function useAttempt({ id, path, token, looks, opening = [], keep }) {
  const [reply, setReply] = useState(/** @type {Reply | null} */ (null));
  const [fault, setFault] = useState("");
  const log = useRef({ actions: opening, first: reply, queue: Promise.resolve(true) }).current;
  /** @param {Action[]} actions */
  const post = async (actions) => {
    /** @type {Reply} */
    const next = await request(path, { actions }, token);
    Object.assign(log, { actions, first: log.first ?? next });
    if (actions.length) keep?.(next.verdict?.passed ? [] : actions);
    setReply(next);
    return true;
  };
  // A saved attempt may not fit an exercise that a later release has changed.
  useEffect(
    () =>
      void post(opening)
        .catch(() => post([]))
        .catch((error) => setFault(error.message)),
    [],
  );

  /** Actions go one at a time, so that each builds on the last. @param {Action} action */
  const send = (action) => {
    const answered = () => log.actions.filter(({ type }) => !PROVISIONAL.includes(type));
    const before = answered().length;
    log.queue = log.queue.then(() => {
      if (answered().length > before) return false; // A second tap must not answer the next question.
      // The server takes only so many actions, and a provisional one says nothing that the next does not.
      const replaces = PROVISIONAL.includes(log.actions.at(-1)?.type ?? "");
      return post([...log.actions.slice(0, replaces ? -1 : undefined), action]).catch((error) => {
        toastError(error);
        return false;
      });
    });
    return log.queue;
  };
  return {
    session: reply && sessionOf(id, reply, log.first ?? reply, send, looks),
    verdict: reply?.verdict ?? null,
    fault,
    /** The opening of another attempt, with the same cards placed. */
    retry: () => log.actions.slice(0, 1).map((program) => ({ ...program, type: "draft" })),
  };
}
