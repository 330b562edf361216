// The winner's screen, with the way to the rounds and, alone, the score against the optimum.
import { h } from "preact";
import { Finish } from "../shell/finish.js";
import { counted } from "../shell/words.js";

/** @param {Ricochet.View} view */
function soloScore({ chips, over, round, standings: [seat] }) {
  const missed = round > chips[seat] ? ` in ${round} rounds` : "";
  return `${counted(chips[seat], "chip")}${missed}, ${counted(over[seat], "move")} over the best`;
}

/** @param {{session: Ricochet.Play}} props */
export const Ending = ({ session }) =>
  h(Finish, {
    session,
    score: session.view.mode === "solo" ? soloScore(session.view) : undefined,
    link: h(
      "a",
      { class: "button not-tv", href: `/replay/${session.table.game_id}#rounds`, target: "_blank" },
      "Rounds",
    ),
  });
