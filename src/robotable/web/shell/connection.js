// Keeps a page in touch with its table: by socket if it can, and by polling meanwhile. Actions wait until answered.
import { errorText, retryDelay } from "./api.js";
import { startPolling } from "./table-polling.js";
import { openSocket } from "./table-socket.js";

const FIRST_RETRY_MS = 250;
const OFFLINE_RETRY_MS = 2000;
const POLLING_RETRY_MS = 60000; // While polling works, sockets are probably blocked.
const STEADY_MS = 30000; // A socket that lasts this long has not failed.

/**
 * @typedef {import("./api.js").Refusal} Refusal
 * @typedef {object} Handlers
 * @property {(update: Update) => void} update
 * @property {(reaction: Wire.Reaction) => void} [reaction]
 * @property {(online: boolean) => void} [online]
 * @property {(pending: Action[]) => void} [pending]
 * @property {(why: string | null) => void} [heldUp]
 * @property {(why: "unseated" | "missing") => void} [ended]
 * @typedef {{write: (action: {id: string}) => unknown, close: () => void}} Transport
 */

/** @param {string} code @param {string | undefined} token @param {Handlers} on */
export function connect(code, token, on) {
  /** @type {Map<string, {action: Action, settle: (refusal: Refusal | null) => void}>} */
  const unanswered = new Map();
  /** The socket, whether or not it is ready yet. @type {Transport | null} */
  let socket = null;
  /** The one that carries updates and actions. @type {Transport | null} */
  let inUse = null;
  /** @type {number | undefined} */
  let seq;
  let [online, failures, retry, notBefore] = [true, 0, 0, 0];

  /** @param {boolean} answering */
  const setOnline = (answering) => {
    if (answering) on.heldUp?.(null);
    on.online?.((online = answering));
  };
  const tellPending = () => on.pending?.(Array.from(unanswered.values(), ({ action }) => action));

  /** An action has an id, so one that did get through is not carried out twice. @param {Transport | null} transport */
  function use(transport) {
    inUse?.close();
    inUse = transport;
    unanswered.forEach(({ action }, id) => transport?.write({ ...action, id }));
  }

  /** @param {any} message */
  function receive(message) {
    if (message.type === "update") {
      seq = message.seq;
      on.update(message);
    } else if (message.type === "reaction") {
      on.reaction?.(message);
    } else if (message.id) {
      unanswered.get(message.id)?.settle(message.type === "ack" ? null : message);
      unanswered.delete(message.id);
      tellPending();
    } else if (message.retry_after) {
      notBefore = Date.now() + retryDelay(message.retry_after);
      on.heldUp?.(errorText(message));
    }
  }

  /** @param {number} status */
  function end(status) {
    close();
    on.ended?.(status === 401 ? "unseated" : "missing");
  }

  function trySocket() {
    const [since, openedAt] = [seq, Date.now()];
    socket = openSocket(code, token, since, {
      message: receive,
      ready() {
        if (seq === since) {
          use(socket);
          return setOnline(true);
        }
        // Polling has moved on meanwhile, so this socket would tell of some events again.
        use(null);
        socket?.close();
        trySocket();
      },
      lost(closeCode) {
        if (closeCode === 4401 || closeCode === 4404) return end(closeCode - 4000);
        if (Date.now() - openedAt > STEADY_MS) failures = 0;
        if (inUse === socket) setOnline(false);
        if (closeCode === 4429) use(null);
        else if (!inUse || inUse === socket)
          use(startPolling(code, token, seq, { message: receive, answering: setOnline, ended: end }));
        if (!online) failures = Math.min(failures, Math.log2(OFFLINE_RETRY_MS / FIRST_RETRY_MS));
        const backoff = Math.min(POLLING_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
        retry = setTimeout(trySocket, Math.max(backoff, notBefore - Date.now()));
      },
    });
  }

  /** @param {Action} action @returns {Promise<Refusal | null>} */
  function send(action) {
    // Not randomUUID, which plain HTTP does not have.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
    return new Promise((settle) => {
      unanswered.set(id, { action, settle });
      inUse?.write({ ...action, id });
      tellPending();
    });
  }

  function close() {
    clearTimeout(retry);
    socket?.close();
    use(null);
  }

  trySocket();
  return { send, close };
}
