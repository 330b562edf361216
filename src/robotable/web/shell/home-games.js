// The home page's lists of a player's tables and past games.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "./api.js";
import { t } from "./catalogues.js";
import { button } from "./controls.js";
import { CurrentTables, PastGames } from "./game-lists.js";
import { currentPlayer } from "./player.js";

const SHOWN = 3;
const REFRESH_MS = 30000;

/** @typedef {{tables: Wire.CurrentTable[], past: Wire.PastGame[]}} OwnGames */

/** @type {OwnGames} */
export const NO_GAMES = { tables: [], past: [] };

/** @returns {Promise<OwnGames>} */
export async function fetchOwnGames() {
  if (!currentPlayer()) return NO_GAMES;
  const [tables, past] = await Promise.all([
    request("players/me/tables"),
    request(`players/me/games?limit=${SHOWN}`),
  ]);
  return {
    tables: tables.filter((/** @type {Wire.CurrentTable} */ { status }) => status !== "finished"),
    past,
  };
}

/** Kept up to date while the page is in sight. @param {OwnGames} first */
export function useOwnGames(first) {
  const [games, setGames] = useState(first);
  useEffect(() => {
    const refresh = () => document.hidden || fetchOwnGames().then(setGames, () => {});
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return games;
}

/** Every table that waits for the player is shown. @param {{tables: Wire.CurrentTable[]}} props */
export function TablesCard({ tables }) {
  const [all, setAll] = useState(false);
  const shown = tables.filter((table, index) => all || table.my_turn || index < SHOWN);
  return h(
    "section",
    { class: "card home-games" },
    h(
      "header",
      null,
      h("h2", null, t("games-current")),
      shown.length < tables.length && button(t("games-all"), () => setAll(true), { class: "plain" }),
    ),
    h(CurrentTables, { tables: shown }),
  );
}

/** @param {{games: Wire.PastGame[]}} props */
export const PastCard = ({ games }) =>
  h(
    "section",
    { class: "card home-games" },
    h("header", null, h("h2", null, t("games-past")), h("a", { href: "/me" }, t("games-all"))),
    h(PastGames, { games }),
  );
