// The tab's title and icon, which show when it is this player's turn.
import { useEffect } from "preact/hooks";
import { t } from "./catalogues.js";

/** A game that hides whom it really asks says so in `asked`. @param {Session} session */
export const isAwaited = ({ view, seat }) => view.asked ?? view.awaited.includes(seat);

/** @param {Session} session */
function isMyTurn(session) {
  const { status, table, seat, view } = session;
  const playing = status === "playing" && !table.paused && seat !== null && !table.seats[seat].bot;
  return playing && view.phase !== "review" && isAwaited(session);
}

/** @param {Session} session @param {string} game  its title */
export function useTab(session, game) {
  const mine = isMyTurn(session);
  const values = { code: session.table.code, game };
  const title = mine ? t("tab-your-turn", values) : t("table-window-title", values);
  useEffect(() => {
    document.title = title;
    document
      .querySelector("link[rel=icon]")
      ?.setAttribute("href", mine ? "/web/icon-your-turn.svg" : "/web/icon.svg");
  }, [title, mine]);
}
