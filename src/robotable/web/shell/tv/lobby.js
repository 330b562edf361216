// Before a game, on a TV: how to join, the rules, what has been chosen, and the robots that have arrived.
import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t, withElement } from "../catalogues.js";
import { emblem, manifestOf, offerOf } from "../games.js";
import { seatState, tag } from "../people.js";
import { avatar } from "../robot.js";
import { nameOf } from "../session.js";
import { play } from "../sound.js";
import { obstacle } from "../starting.js";
import { useTally } from "../table-history.js";
import { Joining } from "./joining.js";
import { Rules } from "./rules.js";
import { Tiles, paintOf } from "./tiles.js";

const LEADERS_SHOWN = 3;
const FEW_CHOICES = 3;
const SHAPES = [
  { name: "upright", width: 6.4, height: 6.2, favour: 1.7 },
  { name: "line", width: 9, height: 2.5 },
];

/** @param {Seat[]} seats */
const arrivals = (seats) =>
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
        h("bdi", null, seat.name),
        tag(seatState(seat)),
      ),
    ),
  );

/** @param {{session: Session, game: TvSetup}} props */
function Players({ session: { table }, game }) {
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
            arrivals(members.map((seat) => table.seats[seat])),
          ),
        )
      : arrivals(seats),
  );
}

/** @param {{session: Session}} props */
function Leaders({ session }) {
  const { span, count, lines } = useTally(session);
  if (!count) return null;
  return h(
    "section",
    { class: "tv-card leaders" },
    h("h2", null, t("tally-title", { span }), " ", h("small", null, t("tally-games", { count }))),
    h(
      "ol",
      null,
      lines
        .slice(0, LEADERS_SHOWN)
        .map(({ name, robot, wins }) =>
          h(
            "li",
            { key: name },
            avatar(robot),
            h("bdi", null, name),
            h("b", null, t("tally-wins", { wins })),
          ),
        ),
    ),
  );
}

/** @param {{session: Session, game: TvSetup}} props */
export function TvLobby({ session, game }) {
  const { table } = session;
  const offer = offerOf(table);
  const title = t(manifestOf(table.game).titleFor?.(table.options) ?? offer.title);
  const scenes = game.scenes(table.options);
  return h(
    "main",
    { class: "lobby" },
    h(
      "header",
      null,
      emblem(offer),
      h("h1", null, title),
      h(
        "p",
        { role: "status" },
        obstacle(table, game) ??
          withElement("lobby-waiting", "host", h("bdi", null, nameOf(session, table.host))),
      ),
    ),
    h(Joining, { code: table.code }),
    h(Rules, { scenes, key: scenes.map(({ caption }) => caption).join() }),
    h(
      "div",
      { class: "tv-chosen" },
      h("section", { class: "tv-card" }, h(game.Chosen, { options: table.options, key: table.game })),
      h(Leaders, { session }),
    ),
    h(Players, { session, game }),
  );
}

/** What has been chosen, in a few words each. @param {Children[]} choices */
export const choiceTags = (choices) =>
  h(
    "ul",
    { class: choices.length > FEW_CHOICES ? "tv-choices several" : "tv-choices" },
    choices.map((choice) => h("li", null, choice)),
  );
