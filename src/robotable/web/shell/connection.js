// A table's socket: it reconnects, resumes from the last seq, and repeats actions that got no reply.
import { retryDelay } from "./api.js";
import { confined } from "./words.js";

const PING_MS = 3000;
const SILENCE_MS = 8000;
const STALE_MS = 10000;

/**
 * @typedef {object} Handlers
 * @property {(update: Update) => void} update
 * @property {(online: boolean) => void} online
 * @property {(why: string | null) => void} heldUp
 * @property {(why: "unseated" | "missing") => void} ended
 */

/** @param {Update} last @param {Update} patch @returns {Update} */
const patched = (last, patch) => ({
  ...last,
  ...patch,
  table: { ...last.table, ...patch.table },
  view: { ...last.view, ...patch.view },
});

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {action: Action, sent: number, settle: (refusal: string | null) => void}>} */
  #unanswered = new Map();
  /** @type {Update | null} */
  #last = null;
  #heard = 0;
  #failures = 0;
  #retry = 0;
  #notBefore = 0;
  #timer;
  #code;
  #token;
  #handlers;

  /** @param {string} code @param {string | undefined} token @param {Handlers} handlers */
  constructor(code, token, handlers) {
    this.#code = code;
    this.#token = token;
    this.#handlers = handlers;
    this.#timer = setInterval(this.#check, PING_MS);
    document.addEventListener("visibilitychange", this.#check);
    this.#open();
  }

  /** @param {Action} action @returns {Promise<string | null>} why it was refused, or null */
  send(action) {
    // Not randomUUID, which plain HTTP does not have.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
    return new Promise((settle) => {
      this.#unanswered.set(id, { action, sent: Date.now(), settle });
      this.#write({ ...action, id });
    });
  }

  close() {
    clearInterval(this.#timer);
    document.removeEventListener("visibilitychange", this.#check);
    this.#drop();
  }

  /** @param {object} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #drop() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #open() {
    this.#drop();
    const since = this.#last ? `&since=${this.#last.seq}` : "";
    const url = `${location.origin.replace("http", "ws")}/api/tables/${this.#code}/socket?lean${since}`;
    const socket = new WebSocket(url, ["robotable", ...(this.#token ? [`token.${this.#token}`] : [])]);
    this.#socket = socket;
    this.#heard = Date.now();
    socket.onopen = () => this.#repeat();
    socket.onmessage = (frame) => this.#receive(JSON.parse(confined(frame.data)));
    socket.onclose = ({ code }) => {
      if (code === 4401 || code === 4404) {
        this.close();
        this.#handlers.ended(code === 4401 ? "unseated" : "missing");
      } else {
        this.#handlers.online(false);
        const backoff = Math.min(2000, 250 * 2 ** this.#failures++);
        this.#retry = setTimeout(() => this.#open(), Math.max(backoff, this.#notBefore - Date.now()));
      }
    };
  }

  // A phone that has slept, or lost the Wi-Fi, keeps a socket that looks open and is dead.
  #check = () => {
    if (Date.now() < this.#notBefore) return;
    const silence = Date.now() - this.#heard;
    if (silence < PING_MS / 2) return;
    if (document.hidden || silence < SILENCE_MS) return this.#write({ type: "ping" });
    this.#handlers.online(false);
    this.#open();
  };

  #repeat() {
    for (const [id, { action, sent }] of this.#unanswered) {
      // An old bid must not land in the next round. An action that names its question cannot.
      if (action.question || Date.now() - sent < STALE_MS) this.#write({ ...action, id });
      else this.#settle(id, "The connection was lost. Check whether your last tap counted.");
    }
  }

  /** @param {string} id @param {string | null} refusal */
  #settle(id, refusal) {
    this.#unanswered.get(id)?.settle(refusal);
    this.#unanswered.delete(id);
  }

  /** @param {any} message */
  #receive(message) {
    this.#heard = Date.now();
    if (message.type === "update" || message.type === "patch") {
      const update = message.type === "patch" && this.#last ? patched(this.#last, message) : message;
      this.#last = update;
      this.#failures = 0;
      this.#handlers.online(true);
      this.#handlers.heldUp(null);
      this.#handlers.update(update);
    } else if (message.id) this.#settle(message.id, message.type === "ack" ? null : message.message);
    else if (message.retry_after) {
      this.#notBefore = Date.now() + retryDelay(message.retry_after);
      this.#handlers.heldUp(message.message);
    }
  }
}
