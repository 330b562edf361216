// Who has how many chips, and whom the table waits for.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { icon } from "../shell/icons.js";
import { seatState, tag } from "../shell/people.js";
import { avatar } from "../shell/robot.js";

const CROWD = 8;

/** @typedef {{seat: number, name: string, robot?: number, chips: number, note?: string, state?: string, par?: boolean, own?: boolean, done?: boolean, won?: boolean}} Line */

/** @param {number} chips */
export const chipCount = (chips) =>
  h(
    "b",
    { class: chips ? "chips" : "chips none", role: "img", "aria-label": t("ricochet-chips", { chips }) },
    chips,
  );

/** @param {{lines: Line[]}} props */
export const Standings = ({ lines }) =>
  h(
    "ol",
    {
      class: `standings ${lines.length > CROWD ? "crowd" : ""}`,
    },
    lines.map((line) =>
      h(
        "li",
        { key: line.seat, class: line.own ? "own" : "" },
        chipCount(line.chips),
        avatar(line.robot),
        h("bdi", null, line.name),
        line.par &&
          h("span", { class: "tag par", title: t("ricochet-par-tag.title") }, t("ricochet-par-tag")),
        tag(line.state ?? ""),
        line.note && h("small", null, line.note),
        line.done && icon("check", t("ricochet-mark-done")),
        line.won && icon("trophy", t("ricochet-mark-winner")),
      ),
    ),
  );

/** @param {Ricochet.Play} session @returns {Line[]} */
export function liveLines({ view, table, seat: own }) {
  /** @param {number} seat */
  const note = (seat) => {
    if (view.mode === "race") return t("ricochet-points", { points: view.points[seat] });
    return view.mode === "solo" ? t("ricochet-over-best", { moves: view.over[seat] }) : "";
  };
  return view.standings
    .filter((seat) => !table.seats[seat].left || view.chips[seat])
    .map((seat) => ({
      seat,
      name: table.seats[seat].name,
      robot: table.seats[seat].robot,
      chips: view.chips[seat],
      note: note(seat),
      state: seatState(table.seats[seat]),
      par: view.par?.seat === seat && !["dealing", "review", "finished"].includes(view.phase),
      own: seat === own,
      done: view.done.includes(seat),
      won: view.winners.includes(seat),
    }));
}
