// Every robot's flags, lives, damage and registers.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { icon } from "../../shell/icons.js";
import { seatState, tag } from "../../shell/people.js";
import { avatar } from "../../shell/robot.js";
import { fittedName } from "../../shell/tv/name.js";
import { Tiles } from "../../shell/tv/tiles.js";
import { paint } from "../robots.js";
import { crown, emblem, teamName, teamShape } from "../teams/emblems.js";
import { flagsInOrder, isCapture } from "../teams/games.js";
import { isUnplaced, teamOf, teamsIn } from "../teams/state.js";
import { theButton, tvCard } from "./cards.js";

const SHAPES = [
  { name: "triple", width: 14.5, height: 7.4, favour: 1.15 },
  { name: "tall", width: 16, height: 5.1, favour: 1.08 },
  { name: "double", width: 17.5, height: 3.7 },
];
const FINAL_SHAPES = [{ name: "line", width: 17, height: 2.2 }];

/** @param {import("../../shell/icons.js").IconName} name @param {string} label @param {number | string} count */
const gauge = (name, label, count) =>
  h("span", { class: count ? "gauge some" : "gauge", key: `${name} ${count}` }, icon(name, label), count);

/** @param {Rally.Figure} figure @param {Seat} seat @param {Options} variants */
function stateOf({ place, condition, role }, seat, variants) {
  if (place && flagsInOrder(variants)) return t("rally-roster-place", { place });
  if (condition === "out") return t("rally-roster-out");
  if (role?.off === "benched") return t("rally-team-roster-benched");
  if (role?.off === "removed") return t("rally-team-roster-removed");
  // A bot's name says what it is.
  return seat.bot && !seat.person ? "" : seatState(seat);
}

/** @param {Rally.Figure} figure @param {Options} variants */
const gauges = ({ flags, lives, damage }, variants) =>
  h(
    "span",
    { class: "gauges" },
    (flagsInOrder(variants) || (isCapture(variants) && flags > 0)) &&
      (isCapture(variants)
        ? gauge("flag", t("rally-team-roster-carrier"), "!")
        : gauge("flag", t("rally-roster-flags"), flags)),
    gauge("heart", t("rally-roster-lives"), variants.unlimited_lives && lives ? "∞" : lives),
    gauge("damage", t("rally-roster-damage"), damage),
  );

/**
 * @typedef {object} RacerProps
 * @property {Rally.Figure} figure
 * @property {Seat} seat
 * @property {Options} variants
 * @property {Rally.Looks} looks
 * @property {number | null} register  in play
 * @property {"awaited" | "ready" | "acting" | "won" | null} doing
 * @property {boolean} button
 * @property {boolean} over
 */

/** @param {RacerProps} props */
function Racer({ figure, seat, variants, looks, register, doing, button, over }) {
  const { condition, options } = figure;
  const team = teamOf(figure);
  const lost = ["destroyed", "out"].includes(condition) && !isUnplaced(figure);
  const classes = [doing, lost && "lost", team !== null && "teamed"];
  // Registers are not public until everyone has programmed, so card backs stand for them.
  const unknown = doing === "ready" ? "hidden" : null;
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), style: paint(looks, figure.seat) },
    avatar(looks[figure.seat].robot, lost ? "sad" : doing === "won" ? "happy" : undefined),
    h(
      "span",
      { class: "racer-name" },
      team !== null && emblem(teamShape(team), teamName(team)),
      fittedName(seat.name),
      figure.role?.superbot && emblem(crown(), t("rally-team-roster-superbot")),
      (condition === "down" || figure.announced) &&
        icon("power", condition === "down" ? t("rally-roster-down") : t("rally-roster-announced")),
      options.length > 0 && !over && gauge("chip", t("rally-setting-option-cards"), options.length),
      tag(stateOf(figure, seat, variants)),
    ),
    button && theButton(),
    doing === "awaited" &&
      h("span", { class: "deciding", role: "img", "aria-label": t("rally-roster-awaited") }, "•••"),
    gauges(figure, variants),
    !over &&
      h(
        "span",
        { class: "program" },
        figure.registers.map((face, index) =>
          tvCard((face === "open" && figure.played[index]) || (face ?? unknown), {
            now: index + 1 === register,
            locked: figure.locks[index] && !lost,
          }),
        ),
      ),
  );
}

/**
 * @param {{session: Rally.Play, scene: Rally.Scene, looks: Rally.Looks, awaited: number[], acting: (seat: number) => boolean,
 *   over: boolean}} props
 */
export function Racers({ session: { table, view }, scene, looks, awaited, acting, over }) {
  const programming = view.phase === "programming" && awaited.length > 0;
  /** @param {Rally.Figure} figure @returns {RacerProps["doing"]} */
  function doing({ seat, condition }) {
    if (over) return view.winners.includes(seat) ? "won" : null;
    if (awaited.includes(seat)) return "awaited";
    if (programming && condition === "running") return "ready";
    return acting(seat) ? "acting" : null;
  }
  /** @param {Rally.Figure} figure */
  const racer = (figure) =>
    h(Racer, {
      key: figure.seat,
      figure,
      seat: table.seats[figure.seat],
      variants: view.variants,
      looks,
      register: scene.register,
      doing: doing(figure),
      button: scene.button === figure.seat && !over,
      over,
    });
  /** @param {Rally.Figure[]} robots */
  const tiles = (robots) =>
    h(
      Tiles,
      {
        name: view.teams.length && !over ? "tv-racers by-team" : "tv-racers",
        shapes: over ? FINAL_SHAPES : SHAPES,
        largest: 2.1,
      },
      robots.map(racer),
    );
  const teams = teamsIn(scene.robots);
  // Each of two teams stands under its score.
  if (teams.length === 2 && !over) return h("div", { class: "two-teams" }, teams.map(tiles));
  /** @param {Rally.Figure} figure */
  const order = (figure) => (over ? view.standings.indexOf(figure.seat) : (teamOf(figure) ?? 0));
  return tiles([...scene.robots].sort((a, b) => order(a) - order(b)));
}
