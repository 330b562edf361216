// One WebSocket to a table. It pings, since a phone that has slept or lost the Wi-Fi keeps a socket that looks open.
import { tablePath } from "./api.js";
import { confined } from "./words.js";

// Patience is counted in ticks, so that a page that was itself busy or asleep does not blame the server.
const TICK_MS = 250;
const OPENING_TICKS = 10;
const ANSWER_TICKS = 6;
const PLAYER_PING_MS = 900; // The table takes a player for silent after 2.5 seconds.
const WATCHER_PING_MS = 3000;

/**
 * @typedef {object} SocketHandlers
 * @property {() => void} ready  the first message has come, and is about to be handed over
 * @property {(message: any) => void} message  patches come as whole updates
 * @property {(closeCode?: number) => void} lost  the socket has closed, or has stopped answering
 */

/** @param {Update} last @param {Update} patch @returns {Update} */
const patched = (last, patch) => ({
  ...last,
  ...patch,
  table: { ...last.table, ...patch.table },
  view: { ...last.view, ...patch.view },
});

/** @param {string} code @param {string | undefined} token @param {number | undefined} since @param {SocketHandlers} on */
export function openSocket(code, token, since, on) {
  const address = `${location.origin.replace("http", "ws")}/api/${tablePath(code, "/socket", { lean: "", reactions: "", since })}`;
  const socket = new WebSocket(address, ["robotable", ...(token ? [`token.${token}`] : [])]);
  /** @type {Update | null} */
  let last = null;
  let ticksLeft = OPENING_TICKS;
  let [ready, closed, pingedAt] = [false, false, 0];

  /** @param {object} message */
  const write = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const close = () => {
    closed = true;
    clearInterval(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
  /** @param {number} [closeCode] */
  const lose = (closeCode) => {
    close();
    on.lost(closeCode);
  };
  const timer = setInterval(() => {
    if (--ticksLeft <= 0) return lose();
    if (Math.abs(Date.now() - pingedAt) < (token ? PLAYER_PING_MS : WATCHER_PING_MS)) return;
    if (socket.readyState !== WebSocket.OPEN) return;
    write({ type: "ping", heartbeat: true });
    pingedAt = Date.now();
    if (ready) ticksLeft = Math.min(ticksLeft, ANSWER_TICKS);
  }, TICK_MS);

  socket.onclose = (event) => lose(event.code);
  socket.onmessage = (frame) => {
    const message = JSON.parse(confined(frame.data));
    ticksLeft = Infinity;
    if (!ready && message.type !== "error") {
      ready = true;
      on.ready();
    }
    if (closed) return;
    if (message.type !== "update" && message.type !== "patch") return on.message(message);
    last = message.type === "patch" && last ? patched(last, message) : message;
    on.message({ ...last, type: "update" });
  };
  return { write, close };
}
