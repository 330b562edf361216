// Before a game, on a TV: how to join, the rules, what has been chosen, and the robots that have arrived.
import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t, withElement } from "../catalogues.js";
import { emblem, manifestOf, offerOf } from "../games.js";
import { icon } from "../icons.js";
import { seatState, tag } from "../people.js";
import { avatar, paintOf } from "../robot.js";
import { nameOf } from "../session.js";
import { play } from "../sound.js";
import { obstacle } from "../starting.js";
import { useTally } from "../table-history.js";
import { Joining } from "./joining.js";
import { fittedName } from "./name.js";
import { Rules } from "./rules.js";
import { Tiles } from "./tiles.js";

const MOST_CHOICES = 9;
const FEW_CHOICES = 3;
const SHAPES = [
  { name: "upright", width: 6.4, height: 6.2, favour: 1.7 },
  { name: "line", width: 9, height: 2.5 },
];

/** @typedef {ReturnType<typeof useTally>["lines"]} Tally */

/** @param {number} [wins] */
const trophy = (wins) =>
  wins
    ? h("b", { class: "wins", role: "img", "aria-label": t("tally-wins", { wins }) }, icon("trophy"), wins)
    : null;

/** @param {Seat[]} seats @param {Tally} tally */
const arrivals = (seats, tally) =>
  h(
    Tiles,
    { name: "arrivals", shapes: SHAPES, largest: 1.9 },
    seats.map((seat) =>
      h(
        "li",
        { key: seat.seat, style: paintOf(seat.robot), class: seat.present || seat.bot ? "" : "away" },
        h(
          "span",
          { class: "arrival", key: seat.robot },
          avatar(seat.robot, seat.present ? "happy" : undefined),
        ),
        fittedName(seat.name),
        trophy(tally.find(({ name }) => name === seat.name)?.wins),
        tag(seatState(seat)),
      ),
    ),
  );

/** @param {{session: Session, game: TvSetup, tally: Tally}} props */
function Players({ session: { table }, game, tally }) {
  const seats = table.seats.filter(({ left }) => !left);
  const known = useRef(seats.length);
  useEffect(() => {
    if (seats.length > known.current) play("arrive");
    known.current = seats.length;
  }, [seats.length]);
  const teams = game.teams?.(table) ?? [];
  return h(
    "section",
    { class: "line-up", "aria-label": t("people-title") },
    teams.length
      ? teams.map(({ title, colour, members }) =>
          h(
            "div",
            { class: "side", style: { "--side": colour } },
            h("h2", null, title),
            arrivals(
              members.map((seat) => table.seats[seat]),
              tally,
            ),
          ),
        )
      : arrivals(seats, tally),
  );
}

/** @param {{session: Session, game: TvSetup}} props */
export function TvLobby({ session, game }) {
  const { table } = session;
  const offer = offerOf(table);
  const title = t(manifestOf(table.game).titleFor?.(table.options) ?? offer.title);
  const { span, count, lines } = useTally(session);
  const scenes = game.scenes(table.options);
  return h(
    "main",
    { class: "lobby" },
    h(
      "header",
      null,
      emblem(offer),
      h("h1", null, title),
      count > 0 &&
        h(
          "span",
          { class: "tonight" },
          h("b", null, icon("trophy"), t("tally-title", { span })),
          t("tally-games", { count }),
        ),
      h(
        "p",
        { role: "status" },
        obstacle(table, game) ??
          withElement("lobby-waiting", "host", h("bdi", null, nameOf(session, table.host))),
      ),
    ),
    h(Joining, { code: table.code }),
    h(Rules, { scenes, key: scenes.map(({ caption }) => caption).join() }),
    h("section", { class: "tv-card tv-chosen" }, h(game.Chosen, { options: table.options, key: table.game })),
    h(Players, { session, game, tally: lines }),
  );
}

/** What has been chosen, in a few words each. @param {Children[]} choices */
export function choiceTags(choices) {
  const shown =
    choices.length > MOST_CHOICES
      ? [
          ...choices.slice(0, MOST_CHOICES - 1),
          t("list-more", { count: choices.length - MOST_CHOICES + 1, items: "settings" }),
        ]
      : choices;
  return h(
    "ul",
    { class: choices.length > FEW_CHOICES ? "tv-choices several" : "tv-choices" },
    shown.map((choice) => h("li", null, choice)),
  );
}
