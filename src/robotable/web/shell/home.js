// The home page: join a table, host one, or open one of the games' own pages.
import { h } from "preact";
import { MANIFESTS } from "../registry.js";
import { t } from "./catalogues.js";
import { CodeForm } from "./code-form.js";
import { submitting } from "./forms.js";
import { OFFERS, offerButton } from "./games.js";
import {
  ClubLinks,
  NO_GAMES,
  PastCard,
  TablesCard,
  fetchOwnGames,
  invitationsIn,
  useOwnGames,
} from "./home-games.js";
import { hostTable } from "./hosting.js";
import { icon } from "./icons.js";
import { usePlayerName } from "./name-field.js";
import { ownToken } from "./own-seat.js";
import { currentPlayer } from "./player.js";
import { seats } from "./preferences.js";
import { avatar } from "./robot.js";
import { toastError } from "./toasts.js";
import { listed, namer } from "./words.js";

const BY_YOURSELF = [...MANIFESTS.map(({ learn }) => learn), ...MANIFESTS.flatMap(({ links }) => links)];
const titles = () => MANIFESTS.map(({ title }) => t(title));

function HostForm() {
  const { fields, settle } = usePlayerName();
  const onSubmit = submitting(async ({ submitter }) => {
    const { game, options } = OFFERS.find((offer) => offer.id === submitter?.dataset.offer) ?? OFFERS[0];
    await settle()
      .then((name) => hostTable({ game, options, name }))
      .catch(toastError);
  });
  return h(
    "form",
    { class: "card stack host", onSubmit },
    h("h2", null, t("home-host")),
    fields,
    OFFERS.map(offerButton),
  );
}

/** @param {{tables: Wire.CurrentTable[]}} props */
function JoinForm({ tables }) {
  const last = Object.keys(seats()).filter(ownToken).at(-1);
  return h(
    CodeForm,
    { view: "t", label: t("home-code"), action: t("home-join") },
    last &&
      !tables.some(({ code }) => code === last) &&
      h("a", { href: `/t/${last}` }, t("home-back", { code: last })),
  );
}

/** @param {Wire.Profile} player */
const playerLink = ({ name, robot }) =>
  h(
    "a",
    { class: "button me", href: "/me", "aria-label": t("games-my-page", { name: namer([name])(0) }) },
    avatar(robot),
    h("bdi", null, name),
  );

/** The player's games are fetched first, so that nothing moves under a finger. */
export const homePage = async () => h(Home, { games: await fetchOwnGames().catch(() => NO_GAMES) });

/** @param {{games: import("./home-games.js").OwnGames}} props */
function Home({ games }) {
  const own = useOwnGames(games);
  const { tables, past, clubs } = own;
  const invitations = invitationsIn(own);
  const player = currentPlayer();
  return h(
    "main",
    { class: "home" },
    h(
      "div",
      { class: "hero" },
      h("img", { src: "/web/icon.svg", alt: "" }),
      h("div", null, h("h1", null, t("site-name")), h("p", null, t("home-tagline"))),
      player && playerLink(player),
    ),
    tables.length + invitations.length > 0 && h(TablesCard, { tables, invitations }),
    h(JoinForm, { tables }),
    h(HostForm, null),
    h(
      "nav",
      { class: "by-yourself", "aria-label": t("home-by-yourself") },
      BY_YOURSELF.map(({ href, icon: symbol, label }) =>
        h("a", { class: "button", href, "data-main": true }, icon(symbol), t(label)),
      ),
    ),
    clubs.length > 0 && h(ClubLinks, { clubs }),
    past.length > 0 && h(PastCard, { games: past }),
    h(
      "footer",
      null,
      h("a", { href: "/club" }, t("games-start-club")),
      h("a", { href: "/replay" }, t("home-replay")),
      !player && h("a", { href: "/me" }, t("games-have-link")),
      h("p", null, t("home-unofficial", { games: listed(titles(), Infinity) })),
    ),
  );
}
