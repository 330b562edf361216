// A table over plain HTTP, for when there is no socket. It hands over the same messages that a socket would.
import { retryDelay, tablePath } from "./api.js";
import { confined } from "./words.js";

const LATE_MS = 2600; // The server answers a poll within a second.
const GIVE_UP_MS = 5000;
const RETRY_SECONDS = 0.7;
const REACTIONS_RETRY_SECONDS = 3;

/**
 * @typedef {object} PollingHandlers
 * @property {(message: any) => void} message
 * @property {(answering: boolean) => void} answering
 * @property {(status: 401 | 404) => void} ended
 */

/** @param {number} seconds */
const pause = (seconds) => new Promise((resume) => setTimeout(resume, retryDelay(seconds)));

/** @param {string} code @param {string | undefined} token @param {number | undefined} since @param {PollingHandlers} on */
export function startPolling(code, token, since, on) {
  let closed = false;
  let polled = Promise.resolve();
  let posted = Promise.resolve();

  /** Null if no reply of our server's came. @param {string} path @param {object} [body] */
  async function ask(path, body) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), GIVE_UP_MS);
    try {
      const response = await fetch(`/api/${path}`, {
        method: body ? "POST" : "GET",
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        body: JSON.stringify(body),
        signal: abort.signal,
      });
      const reply = response.status === 204 ? {} : JSON.parse(confined(await response.text()));
      const wait = Number(response.headers.get("Retry-After"));
      return { ...reply, http: response.status, retry_after: wait };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  async function poll() {
    const late = setTimeout(() => closed || on.answering(false), LATE_MS);
    const reply = await ask(tablePath(code, "/updates", { since }));
    clearTimeout(late);
    if (closed) return;
    if (reply?.error === "bad_token" || reply?.error === "no_such_table") return on.ended(reply.http);
    on.answering(reply?.http < 300);
    if (reply?.type === "update") since = reply.seq;
    if (reply?.type === "update" || reply?.http === 429) on.message(reply);
    if (!(reply?.http < 300)) await pause(reply?.retry_after || RETRY_SECONDS);
  }

  /** @param {{id: string}} action */
  async function post(action) {
    while (!closed) {
      const reply = await ask(tablePath(code, "/actions"), action);
      if (reply && reply.http !== 429) {
        // As on a socket, an action's update comes before its answer.
        while (!closed && (since ?? 0) < reply.seq) await polled;
        if (!closed) on.message({ ...reply, type: reply.error ? "error" : "ack", id: action.id });
        return;
      }
      await pause(reply?.retry_after || RETRY_SECONDS);
    }
  }

  async function pollReactions() {
    const reply = await ask(tablePath(code, "/reactions"));
    if (!reply?.reactions) await pause(reply?.retry_after || REACTIONS_RETRY_SECONDS);
    else if (!closed) reply.reactions.forEach(on.message);
  }

  (async () => {
    while (!closed) await (polled = poll());
  })();
  (async () => {
    await polled; // By then a socket that was only briefly lost is back.
    while (!closed) await pollReactions();
  })();
  return {
    /** One at a time, so that they arrive in order. @param {{id: string}} action */
    write: (action) => void (posted = posted.then(() => post(action))),
    close: () => void (closed = true),
  };
}
