// The line under the header that says what keeps the game from going on, and what to do about it.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request, tablePath, useAnswer } from "./api.js";
import { t } from "./catalogues.js";
import { button } from "./controls.js";
import { DeletionDate } from "./deletion-date.js";
import { lastWord } from "./finish.js";
import { useFinishShown } from "./last-game.js";
import { deadlineText, isSlow, lastSeen, onLongClock } from "./pace.js";
import { seats } from "./preferences.js";
import { isHost, namesOf } from "./session.js";
import { isAwaited } from "./tab.js";
import { listed, namer } from "./words.js";

const MISSED_FINISH_MS = 20000;

/** @param {Session} session @param {TableGame} game */
function reconnecting({ pending }, game) {
  if (!pending.length) return t("banner-reconnecting");
  const subject = game.describe?.(pending[pending.length - 1]);
  return subject ? t("banner-action-waits", { action: subject }) : t("banner-tap-waits");
}

/** Once everyone whom the game waits for is away. @param {Session} session */
function waitingForAbsent(session) {
  /** @type {number[]} */
  const awaited = session.view.awaited;
  const { seats } = session.table;
  if (!awaited.length || awaited.some((seat) => seats[seat].present || seats[seat].bot)) return null;
  const handOver = () => awaited.forEach((seat) => session.send({ type: "hand_to_bot", seat }));
  return [
    t("people-away", { names: listed(awaited.map(namer(namesOf(session)))), count: awaited.length }),
    isHost(session) && button(t("banner-to-bot"), handOver),
  ];
}

/** Tells a player who is done with a slow game's turn that they need not stay. @param {Session} session */
function comeBackLater(session) {
  const done = session.seat !== null && onLongClock(session) && !isAwaited(session);
  return (
    done &&
    h("div", { class: "banner calm" }, h("span", null, t("pace-come-back", { when: deadlineText(session) })))
  );
}

/** The game that this device last saw here, if it was a slow one and the table has moved on. @param {Session} session */
function useFinishSinceVisit({ table, seat }) {
  const [seen] = useState(() => (seat === null ? undefined : lastSeen(table)));
  const [gone] = useState(seen && !seen.over && seen.game !== table.game_id ? seen.game : null);
  return useAnswer(gone, async (id) => {
    /** @type {NonNullable<Session["missedFinish"]>[]} */
    const games = await request(tablePath(table.code, "/games"), undefined, seats()[table.code]);
    return games.find((game) => game.game_id === id);
  });
}

/** @param {Session} session */
function useMissedFinish(session) {
  const missed = useFinishSinceVisit(session) ?? session.missedFinish;
  const [told, setTold] = useState(/** @type {typeof missed} */ (undefined));
  useEffect(() => {
    const timer = setTimeout(() => setTold(missed), MISSED_FINISH_MS);
    return () => clearTimeout(timer);
  }, [missed]);
  if (!missed || missed === told) return null;
  return [
    t("banner-last-game", { result: lastWord(namesOf(session), missed) }),
    h(
      "a",
      { class: "button not-tv", href: `/replay/${missed.game_id}`, target: "_blank" },
      t("finish-replay"),
    ),
  ];
}

/** @param {Session} session @param {TableGame} game @param {(() => void) | null} moveOn */
function content(session, game, moveOn) {
  const { table, seat } = session;
  if (!session.online) return [reconnecting(session, game)];
  if (moveOn) {
    const text = session.status === "lobby" ? t("banner-host-choosing") : t("banner-next-game");
    return [text, button(t("banner-go"), moveOn, { class: "not-tv" })];
  }
  if (table.ended_by !== null && table.ended_by !== seat)
    return [t("notice-ended", { name: namer(namesOf(session))(table.ended_by) })];
  if (session.status !== "playing") return null;
  if (table.paused)
    return [
      t("banner-paused"),
      isHost(session) && button(t("table-resume"), () => session.send({ type: "resume" })),
    ];
  if (table.stopped) return [t("banner-nobody-here")];
  if (seat !== null && table.seats[seat].bot)
    return [t("banner-bot-plays"), button(t("banner-take-back"), () => session.send({ type: "take_back" }))];
  return isSlow(table) ? null : waitingForAbsent(session);
}

/** @param {{session: Session, game: TableGame, moveOn: (() => void) | null}} props  `moveOn` while the last game is still on show */
export function Banner({ session, game, moveOn }) {
  const missed = useMissedFinish(session);
  const finishShown = useFinishShown(session);
  const [text, control] = content(session, game, moveOn) ?? missed ?? [];
  return h(
    "div",
    { role: "status" },
    text ? h("div", { class: "banner" }, h("span", null, text), control) : comeBackLater(session),
    (session.table.paused || finishShown) && h(DeletionDate, { session }),
  );
}
