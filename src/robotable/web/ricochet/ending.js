// The winner's screen, with the way to the rounds and, alone, the score against the optimum.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { Finish } from "../shell/finish.js";
import { leaveFinish } from "../shell/last-game.js";
import { isOwner } from "../shell/session.js";

const FEWEST_TO_JUDGE = 3; // With fewer chips for the winner, a game was too short to be lopsided.

/** @param {Ricochet.View} view */
function soloScore({ chips, over, round, standings: [seat] }) {
  const values = { chips: chips[seat], rounds: round, moves: over[seat] };
  return round > chips[seat]
    ? t("ricochet-solo-score.with-misses", values)
    : t("ricochet-solo-score", values);
}

/** @param {Ricochet.Play} session */
export const roundsLink = ({ table, seat }) =>
  h(
    "a",
    { class: "button not-tv", href: `/replay/${table.game_id}#rounds`, target: "_blank" },
    seat === null ? t("ricochet-rounds") : t("ricochet-rounds.own"),
  );

/** Whether at least half of the players have less than half of the winner's chips. @param {Ricochet.Play} session */
function lopsided({ view, table }) {
  const chips = view.standings.filter((seat) => !table.seats[seat].left).map((seat) => view.chips[seat]);
  return (
    chips[0] >= FEWEST_TO_JUDGE && chips.filter((count) => count < chips[0] / 2).length >= chips.length / 2
  );
}

/** It leads to the lobby, where each player can pick a level. @param {Ricochet.Play} session */
function ladderOffer(session) {
  const accept = () => {
    leaveFinish(session);
    session.send({
      type: "configure",
      game: session.table.game,
      options: { ...session.table.options, mode: "ladder" },
    });
  };
  return h(
    "div",
    { class: "ladder-offer row" },
    h("p", null, t("ladder-offer")),
    isOwner(session) && button(t("ladder-offer.accept"), accept, { class: "vote" }),
  );
}

/** @param {{session: Ricochet.Play}} props */
export const Ending = ({ session }) =>
  h(Finish, {
    session,
    note: lopsided(session) && ladderOffer(session),
    score: session.view.mode === "solo" ? soloScore(session.view) : undefined,
    link: roundsLink(session),
  });
