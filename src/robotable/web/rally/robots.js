// The robots: their looks, and each one on the board.
import { h } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { degrees, onCell } from "../shell/grid.js";
import { character, chassis, paintOf } from "../shell/robot.js";
import { cellDrawing, spritePlace } from "./sprites.js";
import { teamPaint, teamShape } from "./teams/emblems.js";

/**
 * Each seat's robot, and a mark of its own: an initial, numbered if it is shared.
 * @param {Rally.Figure[]} robots @param {string[]} names
 * @param {(number | null)[]} [chosen]  by seat. Without them, as in an older replay, each dock has its robot
 * @returns {Rally.Looks}
 */
export function looksOf(robots, names, chosen = []) {
  const initials = robots.map(({ seat }) => ([...(names[seat] ?? "?")][0] ?? "?").toUpperCase());
  return Object.fromEntries(
    robots.map(({ seat, role }, dock) => {
      const twins = initials.flatMap((initial, other) => (initial === initials[dock] ? [other] : []));
      return [
        seat,
        {
          robot: chosen[seat] ?? dock,
          team: role?.team ?? null,
          label: initials[dock] + (twins.length > 1 ? twins.indexOf(dock) + 1 : ""),
        },
      ];
    }),
  );
}

/** @param {Rally.Looks} looks @param {number} seat */
export const lookOf = (looks, seat) => looks[seat] ?? { robot: 0, label: "?", team: null };

/** @param {Rally.Looks} looks @param {number} seat */
export function paint(looks, seat) {
  const { robot, team } = lookOf(looks, seat);
  return { ...paintOf(robot), ...(team === null ? {} : teamPaint(team)) };
}

/** The robots that are on the course. @param {Rally.Figure[]} robots */
export const standingOf = (robots) =>
  robots.filter(({ condition }) => condition === "running" || condition === "down");

/** Whether it was destroyed in between. Lives do not say, as they may be unlimited. @param {Rally.Figure | undefined} was @param {Rally.Figure} now */
export const wrecked = (was, now) =>
  Boolean(was && standingOf([was]).length) && (now.condition === "destroyed" || now.condition === "out");

/** A robot outside the board. @param {Rally.Looks} looks @param {number} seat @param {import("../shell/robot-parts.js").Mood} [mood] */
export function portrait(looks, seat, mood) {
  const { robot, team } = lookOf(looks, seat);
  return h(
    "svg",
    {
      class: "robot portrait",
      viewBox: team === null ? "-53 -53 106 106" : "-68 -65 118 118",
      style: paint(looks, seat),
      "aria-hidden": true,
    },
    character(robot, mood),
    team !== null && teamShape(team, "translate(-40 -36)"),
  );
}

/**
 * @param {{figure: Rally.Figure, at: Cell, motion?: import("./motions.js").Motion, looks: Rally.Looks, own: boolean,
 *   acting: boolean, children?: Children}} props  it is drawn `at` that place, and wears its children
 */
export function Robot({ figure, at, motion, looks, own, acting, children }) {
  // The angle keeps counting, so that a turn from west to north is a quarter and not three.
  const turning = useRef(degrees(figure.facing));
  const angle = (turning.current += ((((degrees(figure.facing) - turning.current) % 360) + 540) % 360) - 180);
  const { robot, label, team } = lookOf(looks, figure.seat);
  return h(
    "div",
    {
      class: `sprite robot ${figure.condition}`,
      "data-seat": figure.seat,
      "data-at": String(figure.at),
      "data-fate": motion?.loss ?? (motion?.arrived ? "arrived" : motion?.hits ? "hit" : undefined),
      style: {
        ...paint(looks, figure.seat),
        "--wait": String(motion?.wait ?? 0),
        transform: spritePlace(at),
      },
    },
    h(
      "div",
      { class: "fate" },
      cellDrawing(
        {},
        team !== null && h("rect", { class: "team-plate", x: -49, y: -49, width: 98, height: 98, rx: 22 }),
        h("circle", { class: "cast", cx: 3, cy: 6, r: 44 }),
        (own || acting) && h("circle", { class: acting ? "ring acting" : "ring", r: 60 }),
      ),
      cellDrawing({ class: "chassis", style: { transform: `rotate(${angle}deg)` } }, chassis(robot)),
      cellDrawing(
        { class: "label", style: { transform: `rotate(${angle}deg) translateY(13%) rotate(${-angle}deg)` } },
        h("text", { class: label.length > 1 ? "long" : "" }, label),
      ),
      cellDrawing(
        {},
        team !== null && teamShape(team, "translate(-43 -41) scale(0.8)"),
        children,
        figure.condition === "down" && h("text", { class: "asleep", x: 34, y: -36 }, t("rally-robot-asleep")),
      ),
    ),
  );
}

/** @param {Rally.Mark} mark @param {Rally.Looks} looks @param {boolean} crowded  a robot on its cell must stay in sight */
export const outline = (mark, looks, crowded) =>
  h(
    "g",
    {
      class: `mark ${mark.lost ? "lost" : ""} ${mark.faint && !crowded ? "faint" : ""} ${mark.mate ? "mate" : ""}`,
      style: paint(looks, mark.seat),
      transform: onCell(mark.at) + (crowded ? " translate(38 38) scale(0.68)" : ""),
    },
    h("path", {
      transform: `rotate(${degrees(mark.facing)})`,
      d: mark.lost ? "M-40-20-20-40h40l20 20v40L20 40h-40l-20-20z" : "M0-52 34-10v44h-68v-44z",
    }),
    h("text", { class: mark.label.length > 2 ? "long" : "" }, mark.label),
  );
