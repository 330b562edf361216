// The end of a ladder game: the winner, the longest route and the greatest climb.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { Finish } from "../../shell/finish.js";
import { icon } from "../../shell/icons.js";
import { avatar } from "../../shell/robot.js";
import { namesOf } from "../../shell/session.js";
import { listed, namer } from "../../shell/words.js";
import { roundsLink } from "../ending.js";

/** @param {{session: Ricochet.Play, ladder: Ricochet.Ladder}} props */
export function LadderEnding({ session, ladder }) {
  const { standings, winners, chips } = session.view;
  const name = namer(namesOf(session));
  /** @param {import("../../shell/icons.js").IconName} picture @param {number[]} bySeat @param {(most: number) => string} title */
  const honour = (picture, bySeat, title) => {
    const most = Math.max(...standings.map((seat) => bySeat[seat]));
    const seats = standings.filter((seat) => bySeat[seat] === most);
    return (
      most > 0 &&
      h(
        "li",
        null,
        icon(picture),
        h("p", null, h("b", null, listed(seats.map(name), 2)), h("small", null, title(most))),
      )
    );
  };
  const climbs = ladder.levels.map((level, seat) => level - ladder.first_levels[seat]);
  const values = { chips: chips.reduce((sum, count) => sum + count, 0), goal: ladder.goal ?? 0 };
  const together = winners.length ? t("ladder-together.won", values) : t("ladder-together.lost", values);
  const tied =
    !ladder.goal && standings.some((seat) => !winners.includes(seat) && chips[seat] === chips[winners[0]]);
  return [
    h(
      "ul",
      { class: "honours" },
      honour("star", ladder.longest, (moves) => t("ladder-honour.longest", { moves })),
      honour("N", climbs, (levels) => t("ladder-honour.climb", { levels })),
    ),
    h(
      Finish,
      {
        session,
        note: tied && h("p", { class: "quiet tie" }, t("ladder-tie")),
        score: ladder.goal ? together : undefined,
        link: roundsLink(session),
      },
      winners.length === 1
        ? avatar(session.table.seats[winners[0]].robot, "happy")
        : winners.length
          ? undefined
          : icon("again"),
    ),
  ];
}
