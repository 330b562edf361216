// The winner's screen, with the way to the rounds and, alone, the score against the optimum.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { Finish } from "../shell/finish.js";

/** @param {Ricochet.View} view */
function soloScore({ chips, over, round, standings: [seat] }) {
  const values = { chips: chips[seat], rounds: round, moves: over[seat] };
  return round > chips[seat]
    ? t("ricochet-solo-score.with-misses", values)
    : t("ricochet-solo-score", values);
}

/** @param {{session: Ricochet.Play}} props */
export const Ending = ({ session }) =>
  h(Finish, {
    session,
    score: session.view.mode === "solo" ? soloScore(session.view) : undefined,
    link: h(
      "a",
      { class: "button not-tv", href: `/replay/${session.table.game_id}#rounds`, target: "_blank" },
      t("ricochet-rounds"),
    ),
  });
