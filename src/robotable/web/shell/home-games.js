// The home page's lists of a player's tables, clubs and past games.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request } from "./api.js";
import { t } from "./catalogues.js";
import { ClubTables } from "./club-tables.js";
import { myClubs } from "./clubs.js";
import { button } from "./controls.js";
import { CurrentTables, PastGames } from "./game-lists.js";
import { icon } from "./icons.js";
import { currentPlayer } from "./player.js";
import { useRefreshed } from "./refreshing.js";

const SHOWN = 3;
const REFRESH_MS = 30000;

/** @typedef {{tables: Wire.CurrentTable[], past: Wire.PastGame[], clubs: Wire.ClubSummary[]}} OwnGames */
/** @typedef {import("./club-tables.js").ClubTable} ClubTable */

/** @type {OwnGames} */
export const NO_GAMES = { tables: [], past: [], clubs: [] };

/** @returns {Promise<OwnGames>} */
export async function fetchOwnGames() {
  if (!currentPlayer()) return NO_GAMES;
  if (currentPlayer()?.limited) return { ...NO_GAMES, clubs: await myClubs() };
  const [tables, past, clubs] = await Promise.all([
    request("players/me/tables"),
    request(`players/me/games?limit=${SHOWN}`),
    myClubs(),
  ]);
  return {
    tables: tables.filter((/** @type {Wire.CurrentTable} */ { status }) => status !== "finished"),
    past,
    clubs,
  };
}

/** Kept up to date while the page is in sight. @param {OwnGames} first */
export const useOwnGames = (first) => useRefreshed(first, fetchOwnGames, REFRESH_MS)[0];

/** Their clubs' tables that have yet to start, and at which the player has no seat. @param {OwnGames} games @returns {ClubTable[]} */
export const invitationsIn = ({ tables, clubs }) =>
  clubs
    .flatMap((club) => club.tables.map((table) => ({ ...table, club_name: club.name })))
    .filter(({ code, status }) => status === "lobby" && !tables.some((own) => own.code === code));

/** Every table that waits for the player is shown. @param {{tables: Wire.CurrentTable[], invitations: ClubTable[]}} props */
export function TablesCard({ tables, invitations }) {
  const [all, setAll] = useState(false);
  const shown = tables.filter((table, index) => all || table.my_turn || index < SHOWN);
  const invited = all ? invitations : invitations.slice(0, Math.max(1, SHOWN - shown.length));
  const hidden = shown.length + invited.length < tables.length + invitations.length;
  return h(
    "section",
    { class: "card home-games" },
    h(
      "header",
      null,
      h("h2", null, t("games-current")),
      hidden && button(t("games-all"), () => setAll(true), { class: "plain" }),
    ),
    shown.length > 0 && h(CurrentTables, { tables: shown }),
    h(ClubTables, { tables: invited }),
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

/** @param {{clubs: Wire.ClubSummary[]}} props */
export const ClubLinks = ({ clubs }) =>
  h(
    "nav",
    { class: "club-links", "aria-label": t("games-clubs") },
    clubs.map(({ club, name }) =>
      h("a", { class: "button", href: `/club/${club}`, key: club }, icon("trophy"), h("bdi", null, name)),
    ),
  );
