// The roster in one line, for a phone: every robot, with what matters now.
import { h } from "preact";
import { icon } from "../shell/icons.js";
import { glyph } from "./cards.js";
import { portrait } from "./robots.js";
import { buttonDisc, facesOf, inOrder, rowAttributes, stats } from "./roster.js";
import { crown, emblem } from "./teams/emblems.js";
import { teamScores } from "./teams/scores.js";
import { teamsIn } from "./teams/state.js";

const MOST_WITH_STATS = 4;
const MOST_WITH_NAMES = 6;

/** Five marks, of which those of open registers stand tall. @param {Rally.Figure} figure @param {number} register  from 1 */
const pips = (figure, register) =>
  h(
    "span",
    { class: "pips" },
    figure.registers.map((face, index) =>
      h("i", {
        class: figure.locks[index]
          ? "locked"
          : face === "open"
            ? "open"
            : face === null || index + 1 < register
              ? ""
              : "filled",
      }),
    ),
  );

/** @param {import("./roster.js").RosterProps} props */
export function Strip(props) {
  const { scene, looks, names, own, awaited = [], standings, seats = [], variants = {} } = props;
  const robots = inOrder(scene.robots, standings);
  const mine = robots.find(({ seat }) => seat === own);
  // The teams' scores take as much room as a robot.
  const count = robots.length + Math.sign(teamsIn(robots).length);
  const few = count <= MOST_WITH_STATS;
  /** @param {Rally.Figure} figure */
  const token = (figure) => {
    const { seat, condition } = figure;
    const card = standings ? null : facesOf(figure)[scene.register - 1];
    return h(
      "li",
      rowAttributes(figure, props),
      portrait(looks, seat),
      h("bdi", null, names[seat]),
      stats(figure, variants),
      typeof card === "number" && h("span", { class: "running" }, glyph(card), h("small", null, card)),
      scene.flop.length > 0 && !standings && pips(figure, scene.register),
      scene.button === seat && !standings && buttonDisc(),
      h(
        "span",
        { class: "signs" },
        awaited.includes(seat) && h("span", { class: "dots" }, "•••"),
        figure.role?.superbot && emblem(crown()),
        seats[seat]?.helped && icon("bulb"),
        (condition === "down" || figure.announced) &&
          h("span", { class: `power ${condition}` }, icon("power")),
      ),
    );
  };
  return [
    mine && !few && h("div", { class: "own-stats" }, stats(mine, variants)),
    h(
      "ol",
      { class: `tokens ${few ? "few" : count <= MOST_WITH_NAMES ? "some" : "many"}` },
      robots.map(token),
    ),
    teamScores(scene, own),
  ];
}
