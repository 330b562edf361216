// A club's page: its tables, standings, games and members.
import { h } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { MANIFESTS } from "../../registry.js";
import { request, respond } from "../api.js";
import { loadCatalogues, t } from "../catalogues.js";
import { ClubTables } from "../club-tables.js";
import { Dialog, button, mainButton } from "../controls.js";
import { download } from "../download.js";
import { submitting } from "../forms.js";
import { PastGames } from "../game-lists.js";
import { OFFERS, offerButton } from "../games.js";
import { Header, Notice } from "../header.js";
import { hostTable } from "../hosting.js";
import { icon } from "../icons.js";
import { currentPlayer } from "../player.js";
import { useRefreshed } from "../refreshing.js";
import { loadStyles } from "../styles.js";
import { toastError } from "../toasts.js";
import { Founding, Joining } from "./joining.js";
import { InviteButton, Members } from "./members.js";
import { Settings } from "./settings.js";
import { Standings } from "./standings.js";

const REFRESH_MS = 5000;
const SHOWN = 3;
const MOST_SHOWN = 100;

/**
 * @typedef {object} ClubProps
 * @property {Wire.ClubView} club
 * @property {Wire.Profile} player
 * @property {boolean} organising  whether the player may run the club
 * @property {(method: string, path: string, body?: object) => Promise<unknown>} change  asks the server, and shows what came of it
 */
/** @typedef {{club: Wire.ClubView, games: Wire.PastGame[]}} Found */

/** Null if the player is not in it. @param {string} id @param {number} count  of its latest games @returns {Promise<Found | null>} */
async function fetchClub(id, count) {
  if (!currentPlayer()) return null;
  try {
    const club = await request(`clubs/${id}`);
    return { club, games: await request(`clubs/${id}/games?limit=${count}`) };
  } catch (error) {
    if (["no_such_club", "bad_key"].includes(/** @type {{code: string}} */ (error).code)) return null;
    throw error;
  }
}

/** @param {ClubProps} props */
function Tables({ club, player }) {
  const [choosing, setChoosing] = useState(false);
  const onSubmit = submitting(({ submitter }) => {
    const { game, options } = OFFERS.find((offer) => offer.id === submitter?.dataset.offer) ?? OFFERS[0];
    return hostTable({ game, options, name: player.name, club: club.club }).catch(toastError);
  });
  return h(
    "section",
    { class: "card stack" },
    h(ClubTables, { tables: club.tables }),
    h(
      "div",
      { class: "row" },
      mainButton([icon("plus"), t("club-open-table")], () => setChoosing(true)),
      h(InviteButton, { club }),
    ),
    choosing &&
      h(
        Dialog,
        { title: t("club-open-table"), close: () => setChoosing(false) },
        h("form", { class: "stack", onSubmit }, OFFERS.map(offerButton)),
        h("p", { class: "quiet" }, t("club-open-table-help")),
      ),
  );
}

/** @param {Found & {more: (() => void) | null}} props */
function Games({ club, games, more }) {
  async function save() {
    const reply = await respond(`clubs/${club.club}/results.csv`, undefined, {});
    // Reading it as text drops the byte order mark, which Excel needs.
    download("robotable-results.csv", `\ufeff${await reply.text()}`, "text/csv");
  }
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("club-games")),
    h(PastGames, { games }),
    h(
      "div",
      { class: "row" },
      more && button(t("games-more"), more),
      button([icon("download"), t("club-download")], () => save().catch(toastError)),
    ),
  );
}

/** @param {{id: string, first: Found, cards: ClubCard[]}} props */
function Club({ id, first, cards }) {
  const [count, setCount] = useState(SHOWN);
  const [found, refresh] = useRefreshed(
    /** @type {Found | null} */ (first),
    () => fetchClub(id, count + 1),
    REFRESH_MS,
  );
  useEffect(() => void (count > SHOWN && refresh()), [count]);
  useEffect(() => void (document.title = found?.club.name ?? t("site-name")), [found?.club.name]);
  const player = currentPlayer();
  if (!found || !player) return h(Outside, null);
  const { club, games } = found;
  /** @type {ClubProps} */
  const props = {
    club,
    player,
    organising: club.organiser === player.player && !player.limited,
    change: (method, path, body) => respond(`clubs/${id}${path}`, body, { method }).then(refresh, toastError),
  };
  const more = games.length > count ? () => setCount(Math.min(count + 10, MOST_SHOWN - 1)) : null;
  return h(
    "div",
    { class: "page" },
    h(Header, { title: club.name }),
    h(
      "main",
      { class: "club-page" },
      h(
        "div",
        { class: "stack" },
        player.limited && h("p", { class: "card" }, t("recovery-limited")),
        h(Tables, props),
        h(Standings, { ...props, latest: first.games[0]?.game, version: games[0]?.game_id }),
      ),
      h(
        "div",
        { class: "stack" },
        cards.map((Card) => h(Card, { club })),
        games.length > 0 &&
          h(Games, { club, games: games.slice(0, count), more: count < MOST_SHOWN - 1 ? more : null }),
        h(Members, props),
        !player.limited && h(Settings, props),
      ),
    ),
  );
}

const Outside = () =>
  h(
    Notice,
    { title: t("club-outside") },
    h("p", null, t("club-outside-help")),
    h("a", { href: "/me" }, t("club-other-player")),
  );

/** @param {Error} error */
const unreachable = (error) => h(Notice, { title: error.message }, h("a", { href: "" }, t("club-retry")));

const inviteInAddress = () => location.hash.match(/^#invite=(\w+)/)?.[1];

/** @param {{id: string, first: Found | null, cards: ClubCard[]}} props */
function ClubOrInvitation({ id, first, cards }) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => addEventListener("hashchange", redraw), []);
  const invite = inviteInAddress();
  if (invite) return h(Joining, { id, invite, key: invite, member: first && currentPlayer() });
  return first ? h(Club, { id, first, cards }) : h(Outside, null);
}

/** Call once the page's player is known. @param {string} id  or nothing, to found a club */
export async function clubPage(id) {
  const [cards] = await Promise.all([
    Promise.all(MANIFESTS.flatMap(({ loadClubCard }) => loadClubCard?.() ?? [])),
    loadStyles(["/web/shell/club/style.css"]),
    loadCatalogues(["shell", "errors", "clubs", "recovery"]),
  ]);
  if (!id) return h(Founding, null);
  return fetchClub(id, SHOWN + 1).then((first) => h(ClubOrInvitation, { id, first, cards }), unreachable);
}
