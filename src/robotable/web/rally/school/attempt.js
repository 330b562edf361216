// One attempt at a lesson, dressed as a table's session so that the game's own screen can play it.
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { toastError } from "../../shell/toasts.js";

/** @typedef {{passed: boolean, text: string, register: number | null}} Verdict */
/** @typedef {{seat: number, names: string[], view: Rally.View, events: Rally.Event[], verdict: Verdict | null}} Reply */

/** The server takes only so many actions, and these say nothing that the next does not. */
const PROVISIONAL = ["draft", "pencil"];

/** @param {Reply} reply @param {Rally.View} firstView @param {(action: Action) => Promise<boolean>} send @returns {Rally.Play} */
function sessionOf({ seat, names, view, events }, firstView, send) {
  const seats = names.map((name, number) => ({ seat: number, name, person: true, present: true }));
  const table = /** @type {Table} */ ({ seats, question: `${view.phase} ${view.register}` });
  const update = { seq: 0, now: 0, seat, table, view, events };
  return {
    ...update,
    status: "playing",
    firstView,
    earlier: [],
    tv: false,
    online: true,
    pending: [],
    clock: () => 0,
    send,
    answer: send,
  };
}

/** @param {string} id @param {Action[]} opening  the actions to start from */
export function useAttempt(id, opening) {
  const [reply, setReply] = useState(/** @type {Reply | null} */ (null));
  const [fault, setFault] = useState("");
  const log = useRef({ actions: opening, first: reply, queue: Promise.resolve(true) }).current;
  /** @param {Action[]} actions */
  const post = async (actions) => {
    /** @type {Reply} */
    const next = await request(`rally/lessons/${id}`, { actions });
    Object.assign(log, { actions, first: log.first ?? next });
    setReply(next);
    return true;
  };
  useEffect(() => void post(opening).catch((error) => setFault(error.message)), []);

  /** Actions go one at a time, so that each builds on the last. @param {Action} action */
  const send = (action) => {
    const answered = () => log.actions.filter(({ type }) => !PROVISIONAL.includes(type));
    const before = answered().length;
    log.queue = log.queue.then(() => {
      if (answered().length > before) return false; // A second tap must not answer the next question.
      const replaces = PROVISIONAL.includes(log.actions.at(-1)?.type ?? "") && action.type !== "declare";
      return post([...log.actions.slice(0, replaces ? -1 : undefined), action]).catch((error) => {
        toastError(error);
        return false;
      });
    });
    return log.queue;
  };
  return {
    session: reply && sessionOf(reply, (log.first ?? reply).view, send),
    verdict: reply?.verdict ?? null,
    fault,
    /** The opening of another attempt, with the same cards placed. */
    retry: () => log.actions.slice(0, 1).map((program) => ({ ...program, type: "draft" })),
  };
}
