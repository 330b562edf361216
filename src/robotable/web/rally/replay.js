// One moment of a finished race.
import { h } from "preact";
import { verdict } from "../shell/finish.js";
import { Stage } from "../shell/stage.js";
import { Board } from "./board.js";
import { OptionCards } from "./option-cards.js";
import { flopRow } from "./registers.js";
import { looksOf } from "./robots.js";
import { Roster } from "./roster.js";
import { caption, sceneAt } from "./story.js";

/** @param {{replay: ReplayFile, count: number, controls: Children}} props */
export function Replay({ replay: { events, names }, count, controls }) {
  const { course, robots } = events[0];
  const scene = sceneAt({ turn: 0, register: 0, robots, flop: [], button: null }, events, count);
  const looks = looksOf(robots, names);
  const { type, winners, standings } = events[count - 1];
  const [headline, detail] =
    type === "finished" ? [verdict(names, winners), course.name] : caption(scene, course, names);
  return h(Stage, {
    game: `rally ${course.width > course.height ? "wide" : ""}`,
    phase: "replay",
    headline,
    detail,
    board: [h(Board, { course, scene, looks, names }), h(OptionCards, { robots: scene.robots, names })],
    roster: h(Roster, { scene, looks, names, standings }),
    controls: [flopRow(scene, looks, names), controls],
  });
}
