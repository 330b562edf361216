// The line under the header that says what keeps the game from going on, and what to do about it.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { button } from "./controls.js";
import { DeletionDate } from "./deletion-date.js";
import { lastWord } from "./finish.js";
import { isHost, namesOf } from "./session.js";
import { listed, namer } from "./words.js";

const MISSED_FINISH_MS = 20000;

/** @param {Session} session @param {GameModule} game */
function reconnecting({ pending }, game) {
  if (!pending.length) return "Reconnecting…";
  const subject = game.describe?.(pending[pending.length - 1]) ?? "Your last tap";
  return `Reconnecting… ${subject} is waiting to be sent.`;
}

/** Once everyone whom the game waits for is away. @param {Session} session */
function waitingForAbsent(session) {
  /** @type {number[]} */
  const awaited = session.view.awaited;
  const { seats } = session.table;
  if (!awaited.length || awaited.some((seat) => seats[seat].present || seats[seat].bot)) return null;
  const handOver = () => awaited.forEach((seat) => session.send({ type: "hand_to_bot", seat }));
  return [
    `${listed(awaited.map(namer(namesOf(session))))} ${awaited.length === 1 ? "is" : "are"} away`,
    isHost(session) && button("Let a bot play", handOver),
  ];
}

/** @param {Session} session */
function useMissedFinish(session) {
  const { missedFinish: missed } = session;
  const [told, setTold] = useState(/** @type {typeof missed} */ (undefined));
  useEffect(() => {
    const timer = setTimeout(() => setTold(missed), MISSED_FINISH_MS);
    return () => clearTimeout(timer);
  }, [missed]);
  if (!missed || missed === told) return null;
  return [
    `Last game: ${lastWord(namesOf(session), missed)}`,
    h("a", { class: "button not-tv", href: `/replay/${missed.game_id}`, target: "_blank" }, "Replay"),
  ];
}

/** @param {Session} session @param {GameModule} game @param {(() => void) | null} moveOn */
function content(session, game, moveOn) {
  const { table, seat } = session;
  if (!session.online) return [reconnecting(session, game)];
  if (moveOn) {
    const text = session.status === "lobby" ? "The host is choosing a game" : "The next game has begun";
    return [text, button("Go there", moveOn, { class: "not-tv" })];
  }
  if (table.ended_by !== null && table.ended_by !== seat)
    return [`${namer(namesOf(session))(table.ended_by)} ended the game`];
  if (session.status !== "playing") return null;
  if (table.paused)
    return ["Paused", isHost(session) && button("Resume", () => session.send({ type: "resume" }))];
  if (table.stopped) return ["Paused until a player returns"];
  if (seat !== null && table.seats[seat].bot)
    return ["A bot plays for you", button("Take back", () => session.send({ type: "take_back" }))];
  return waitingForAbsent(session);
}

/** @param {{session: Session, game: GameModule, moveOn: (() => void) | null}} props  `moveOn` while the last game is still on show */
export function Banner({ session, game, moveOn }) {
  const missed = useMissedFinish(session);
  const [text, control] = content(session, game, moveOn) ?? missed ?? [];
  return h(
    "div",
    { role: "status" },
    text && h("div", { class: "banner" }, h("span", null, text), control),
    (session.table.paused || session.status === "finished") && h(DeletionDate, { session }),
  );
}
