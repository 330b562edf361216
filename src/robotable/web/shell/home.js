// The home page: join a table, host one, or open one of the games' own pages.
import { h } from "preact";
import { useState } from "preact/hooks";
import { MANIFESTS } from "../registry.js";
import { loadCatalogues, t } from "./catalogues.js";
import { CodeForm } from "./code-form.js";
import { button } from "./controls.js";
import { submitting } from "./forms.js";
import { OFFERS } from "./games.js";
import { Dailies } from "./home-dailies.js";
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
import { LanguageSwitch } from "./language-switch.js";
import { usePlayerName } from "./name-field.js";
import { ownToken } from "./own-seat.js";
import { currentPlayer } from "./player.js";
import { seats } from "./preferences.js";
import { avatar } from "./robot.js";
import { loadStyles } from "./styles.js";
import { toastError } from "./toasts.js";
import { listed, namer } from "./words.js";

const BY_YOURSELF = [...MANIFESTS.map(({ learn }) => learn), ...MANIFESTS.flatMap(({ links }) => links)];
const PARADE = [3, 0, 6, 1, 5];
const titles = () => MANIFESTS.map(({ title }) => t(title));

/** Submits its form, and says which offer was taken. @param {Offer} offer @param {HomePictures} pictures */
const picturedOffer = ({ id, title, pitch }, pictures) =>
  h(
    "button",
    { class: "offer", "data-offer": id },
    pictures[id](),
    h("span", null, h("strong", null, t(title)), h("small", null, t(pitch))),
  );

/** @param {{pictures: HomePictures}} props */
function HostForm({ pictures }) {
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
    h(
      "div",
      { class: "home-offers" },
      OFFERS.map((offer) => picturedOffer(offer, pictures)),
    ),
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

/** @param {HTMLElement | null} element */
const showWhole = (element) => element?.scrollIntoView({ block: "nearest" });

/** What few people want is one tap deeper. */
function Footer() {
  const [more, setMore] = useState(false);
  const links = [
    ...MANIFESTS.flatMap(({ tools = [] }) => tools).map(({ href, label }) => [href, t(label)]),
    ["/club", t("games-start-club")],
    ["/replay", t("home-replay")],
    ...(currentPlayer() ? [] : [["/me", t("games-have-link")]]),
  ];
  return h(
    "footer",
    null,
    h(LanguageSwitch, null),
    button([t("home-more"), icon(more ? "minus" : "plus")], () => setMore(!more), {
      class: "plain",
      "aria-expanded": more,
    }),
    more &&
      h(
        "nav",
        { ref: showWhole },
        links.map(([href, label]) => h("a", { href }, label)),
      ),
    h("p", null, t("home-unofficial", { games: listed(titles(), Infinity) })),
  );
}

/** Everything is fetched first, so that nothing moves under a finger. */
export async function homePage() {
  const [games, drawn] = await Promise.all([
    fetchOwnGames().catch(() => NO_GAMES),
    Promise.all(MANIFESTS.map(({ loadPictures }) => loadPictures())),
    loadStyles(["/web/shell/home.css"]),
    loadCatalogues(["home"]),
  ]);
  return h(Home, { games, pictures: Object.assign({}, ...drawn) });
}

/** @param {{games: import("./home-games.js").OwnGames, pictures: HomePictures}} props */
function Home({ games, pictures }) {
  const own = useOwnGames(games);
  const { tables, past, clubs } = own;
  const invitations = invitationsIn(own);
  const player = currentPlayer();
  return h(
    "main",
    { class: "home" },
    h(
      "div",
      null,
      h(
        "div",
        { class: "hero" },
        h("img", { src: "/web/icon.svg", alt: "" }),
        h(
          "div",
          { class: "parade" },
          PARADE.map((robot, index) => avatar(robot, index % 2 ? undefined : "happy")),
        ),
        h("div", null, h("h1", null, t("site-name")), h("p", null, t("home-tagline"))),
        player && playerLink(player),
      ),
      h(JoinForm, { tables }),
      tables.length + invitations.length > 0 && h(TablesCard, { tables, invitations }),
    ),
    h(
      "div",
      null,
      h(HostForm, { pictures }),
      h(Dailies, null),
      h(
        "nav",
        { class: "by-yourself", "aria-label": t("home-by-yourself") },
        BY_YOURSELF.map(({ href, icon: symbol, label }) =>
          h("a", { class: "button", href, "data-main": true }, icon(symbol), t(label)),
        ),
      ),
      clubs.length > 0 && h(ClubLinks, { clubs }),
      past.length > 0 && h(PastCard, { games: past }),
    ),
    h(Footer, null),
  );
}
