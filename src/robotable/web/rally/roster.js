// Every robot's damage, locks, lives, flags and registers.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { icon } from "../shell/icons.js";
import { seatState, tag } from "../shell/people.js";
import { cardLabel, glyph } from "./cards.js";
import { heldCardName } from "./option-cards.js";
import { portrait } from "./robots.js";
import { isActing } from "./story.js";
import { crown, emblem, teamName, teamPaint } from "./teams/emblems.js";
import { flagsInOrder, isCapture } from "./teams/games.js";
import { teamScores } from "./teams/scores.js";
import { isUnplaced, teamOf, teamsIn } from "./teams/state.js";
import { variantTags } from "./variants.js";

export const buttonDisc = () =>
  h(
    "span",
    {
      class: "the-button",
      role: "img",
      "aria-label": t("rally-roster-button.label"),
      title: t("rally-roster-button"),
    },
    t("rally-roster-button.initial"),
  );

/** @param {import("../shell/icons.js").IconName} name @param {string} label @param {number | string} count */
const stat = (name, label, count) =>
  h("span", { class: `stat ${count ? name : "nil"}`, title: label }, icon(name, label), count);

/** @param {Rally.Figure} figure @param {Options} variants */
export const stats = (figure, variants) =>
  h(
    "span",
    { class: "stats" },
    flagsInOrder(variants) && stat("flag", t("rally-roster-flags"), figure.flags),
    isCapture(variants) && figure.flags > 0 && stat("flag", t("rally-team-roster-carrier"), "!"),
    stat("heart", t("rally-roster-lives"), variants.unlimited_lives && figure.lives ? "∞" : figure.lives),
    stat("damage", t("rally-roster-damage"), figure.damage),
    figure.locked > 0 &&
      !["destroyed", "out"].includes(figure.condition) &&
      stat("lock", t("rally-roster-locks"), figure.locked),
  );

/** What each register shows: an open one, the flop card that was played in it. @param {Rally.Figure} figure */
export const facesOf = (figure) =>
  figure.registers.map((face, index) => (face === "open" && figure.played?.[index]) || face);

/** @param {Rally.Figure} figure @param {number} register  from 1 */
const registers = (figure, register) =>
  h(
    "span",
    { class: "minis" },
    facesOf(figure).map((face, index) =>
      h(
        "span",
        {
          class: `mini ${typeof face === "number" ? "shown" : (face ?? "")} ${index + 1 === register ? "now" : ""} ${figure.locks[index] ? "locked" : ""}`,
          ...(typeof face === "number" ? { role: "img", "aria-label": cardLabel(face) } : {}),
        },
        typeof face === "number"
          ? [glyph(face), h("small", null, face)]
          : face === "open"
            ? t("rally-flop.initial")
            : figure.locks[index] && icon("lock"),
      ),
    ),
  );

/** Why a robot is off the course, if that is no ordinary loss. @param {Rally.Figure} figure */
function absence({ role }) {
  if (role?.off === "benched") return t("rally-team-roster-benched");
  return role?.off === "removed" ? t("rally-team-roster-removed") : "";
}

/**
 * With `standings` the race is over. `fitted` are one's own option cards, face down or not.
 * @typedef {{scene: Rally.Scene, looks: Rally.Looks, names: string[], own?: number | null, seats?: Seat[],
 *   awaited?: number[], standings?: number[], variants?: Options, fitted?: Rally.Fitted[]}} RosterProps
 */

/** By their standing, or else by team. @param {Rally.Figure[]} robots @param {number[]} [standings] */
export const inOrder = (robots, standings) =>
  standings
    ? [...robots].sort((a, b) => standings.indexOf(a.seat) - standings.indexOf(b.seat))
    : [...robots].sort((a, b) => (teamOf(a) ?? 0) - (teamOf(b) ?? 0));

/** For a robot's place in a list. @param {Rally.Figure} figure @param {RosterProps} props */
export function rowAttributes(figure, { scene, own, awaited = [] }) {
  const { seat, condition } = figure;
  const team = teamOf(figure);
  const classes = [
    seat === own && "own",
    (isActing(scene, seat) || awaited.includes(seat)) && "awaited",
    team !== null && "in-team",
    isUnplaced(figure) && "unplaced",
  ];
  return {
    key: seat,
    class: classes.filter(Boolean).join(" "),
    style: team === null ? undefined : teamPaint(team),
    "data-condition": condition,
  };
}

/** @param {RosterProps} props */
export function Roster(props) {
  const { scene, looks, names, own, seats = [], awaited = [], standings, variants = {}, fitted } = props;
  const robots = inOrder(scene.robots, standings);
  const counted = flagsInOrder(variants);
  // The teams' scores take as much room as a robot.
  const crowd = robots.length + Math.sign(teamsIn(robots).length) > 6;
  const racers = h(
    "ol",
    { class: `racers ${crowd ? "crowd" : ""} ${standings ? "standings" : ""}` },
    robots.map((figure) => {
      const { seat, condition, place } = figure;
      const team = teamOf(figure);
      const state =
        place && counted
          ? t("rally-roster-place", { place })
          : condition === "out"
            ? t("rally-roster-out")
            : absence(figure) || seatState(seats[seat]);
      // In playback the view is ahead, and its cards are those of the scene only if none came or went.
      const known = seat === own && fitted?.length === figure.options.length;
      const cards = figure.options
        .map((each, index) => (known && !each.card ? fitted[index] : each))
        .map((each) => heldCardName(each))
        .join(t("list-comma"));
      return h(
        "li",
        rowAttributes(figure, props),
        portrait(looks, seat),
        h(
          "span",
          { class: "who" },
          h("bdi", null, names[seat]),
          team !== null && h("span", { role: "img", "aria-label": teamName(team) }),
          figure.role?.superbot && emblem(crown(), t("rally-team-roster-superbot")),
          scene.button === seat && !standings && buttonDisc(),
          seats[seat]?.helped &&
            h("span", { class: "stat", title: t("rally-helper.has") }, icon("bulb", t("rally-helper.has"))),
          (condition === "down" || figure.announced) &&
            h(
              "span",
              { class: `power ${condition}` },
              icon("power", condition === "down" ? t("rally-roster-down") : t("rally-roster-announced")),
            ),
          figure.options.length > 0 &&
            h(
              "span",
              { class: "stat chip", title: cards },
              icon("chip", t("rally-roster-options", { options: cards })),
              figure.options.length,
            ),
          awaited.includes(seat) &&
            h("span", { class: "dots", role: "img", "aria-label": t("rally-roster-awaited") }, "•••"),
          h(
            "span",
            { class: seats[seat]?.bot && state === seatState(seats[seat]) ? "state roomy" : "state" },
            tag(state),
          ),
        ),
        stats(figure, variants),
        !standings && registers(figure, scene.register),
        cards && !standings && h("small", { class: "fitted" }, cards),
      );
    }),
  );
  return [variantTags(variants), teamScores(scene, own), racers];
}
