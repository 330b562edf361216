// Before a game: who is here, how to join, and what will be played.
import { h } from "preact";
import { withLinkKey } from "./api.js";
import { t, withElement } from "./catalogues.js";
import { TableClub } from "./club-tables.js";
import { button } from "./controls.js";
import { OFFERS, emblem, offerOf } from "./games.js";
import { Invitation } from "./invitation.js";
import { inThisLanguage } from "./language.js";
import { People } from "./people.js";
import { isHost, isOwner, nameOf, useUnconfirmed } from "./session.js";
import { StartButton, obstacle } from "./starting.js";
import { TableHistory } from "./table-history.js";

/** @param {{table: Table, game: GameSetup}} props */
export const HowToPlay = ({ table, game }) =>
  h(
    "ol",
    { class: "how-to" },
    game.howToPlay(table.options).map((line) => h("li", null, line)),
  );

/** @param {{session: Session, game: GameSetup}} props */
function Setup({ session, game }) {
  const { table } = session;
  /** @param {string} name @param {Options} options */
  const configure = (name, options) => session.send({ type: "configure", game: name, options });
  const [options, change] = useUnconfirmed(table.options, (next) => configure(table.game, next));
  const offers = OFFERS.map((offer) =>
    button(
      [emblem(offer), t(offer.title)],
      () =>
        offer.game === table.game
          ? change({ ...options(), ...offer.options })
          : configure(offer.game, offer.options),
      {
        "aria-pressed": offer === offerOf(table),
      },
    ),
  );
  return h(
    "section",
    { class: "card stack setup" },
    isOwner(session)
      ? h("div", { class: "offers", role: "group", "aria-label": t("lobby-game") }, offers)
      : [h("h2", null, t("table-help")), h(HowToPlay, { table, game })],
    h(game.Setup, { session, options: options(), change: isOwner(session) ? change : null }),
  );
}

/** @param {{session: Session, game: GameSetup}} props */
export function Lobby({ session, game }) {
  const { table } = session;
  const why = obstacle(table, game);
  return h(
    "main",
    { class: "lobby" },
    h(
      "div",
      { class: "lobby-cards", tabIndex: 0 },
      h(
        "div",
        { class: "stack" },
        h(
          "section",
          { class: "card stack" },
          h(Invitation, { code: table.code }),
          h(
            "a",
            { href: inThisLanguage(`/tv/${table.code}${withLinkKey()}`), target: "_blank" },
            t("table-tv"),
          ),
          h(TableClub, { session }),
        ),
        h("div", { class: "card" }, h(People, { session })),
        h(TableHistory, { session, card: true }),
      ),
      h(Setup, { session, game, key: table.game }),
    ),
    h(
      "div",
      { class: "lobby-foot" },
      isHost(session)
        ? [
            why && h("p", null, why),
            h(StartButton, { session, type: "start", label: t("lobby-start"), disabled: Boolean(why) }),
          ]
        : h(
            "p",
            { "data-main": true },
            withElement("lobby-waiting", "host", h("bdi", null, nameOf(session, table.host))),
          ),
    ),
  );
}
