// The standings in one line, for a phone. The fewer the players, the more it says of each.
import { h } from "preact";
import { icon } from "../shell/icons.js";
import { avatar } from "../shell/robot.js";
import { chipCount } from "./standings.js";

const MOST_WITH_NAMES = 4;
const MOST_WITH_CHIPS = 10;
const MOST_IN_ONE_ROW = 16;

/** @typedef {import("./standings.js").Line} Line */

/** @param {Line} line @param {boolean} named */
const token = (line, named) =>
  h(
    "li",
    { key: line.seat, class: line.own ? "own" : "" },
    avatar(line.robot, line.won ? "happy" : undefined),
    named && h("bdi", null, line.name),
    chipCount(line.chips),
    line.won ? icon("trophy") : line.done && icon("check"),
  );

/** One's own place, and everyone else's robot. Those who are done are counted. @param {Line[]} lines */
function crowd(lines) {
  const shown = lines.find(({ own }) => own) ?? lines[0];
  const others = lines.filter((line) => line !== shown);
  const done = lines.filter((line) => line.done).length;
  return [
    h("ol", { class: "tokens single" }, token(shown, false)),
    h(
      "ol",
      { class: others.length > MOST_IN_ONE_ROW ? "others dense" : "others" },
      others.map((line) => h("li", { key: line.seat, class: line.done ? "done" : "" }, avatar(line.robot))),
    ),
    h("span", { class: "done-count" }, icon("check"), `${done}/${lines.length}`),
  ];
}

/** @param {{lines: Line[]}} props  best first */
export function Strip({ lines }) {
  if (lines.length > MOST_WITH_CHIPS) return crowd(lines);
  const named = lines.length <= MOST_WITH_NAMES;
  return h(
    "ol",
    { class: named ? "tokens named" : "tokens" },
    lines.map((line) => token(line, named)),
  );
}
