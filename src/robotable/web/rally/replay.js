// One moment of a finished race.
import { h } from "preact";
import { lastWord } from "../shell/finish.js";
import { Stage } from "../shell/stage.js";
import { Board } from "./board.js";
import { caption } from "./captions.js";
import { courseName } from "./content.js";
import { OptionCards } from "./option-cards.js";
import { flopRow } from "./registers.js";
import { looksOf } from "./robots.js";
import { Roster } from "./roster.js";
import { sceneAt } from "./story.js";
import { Strip } from "./strip.js";
import { teamVerdict } from "./teams/scores.js";
import { VariantsInPlay } from "./variants.js";

/** @param {{replay: ReplayFile, count: number, controls: Children}} props */
export function Replay({ replay: { events, names, robots: chosen }, count, controls }) {
  const { course: printed, robots, variants = {}, homes } = events[0];
  const scene = sceneAt(
    { turn: 0, register: 0, robots, flop: [], button: null, course: printed, variants, homes },
    events,
    count,
  );
  const { course } = scene;
  const looks = looksOf(robots, names, chosen);
  const event = events[count - 1];
  const [headline, detail] =
    event.type === "finished"
      ? [teamVerdict(robots, event.winners)?.text ?? lastWord(names, event), courseName(course)]
      : caption(scene, names);
  const racers = { scene, looks, names, standings: event.standings, variants };
  return h(Stage, {
    game: `rally ${course.width > course.height ? "wide" : ""}`,
    phase: "replay",
    headline,
    detail,
    board: [
      h(Board, { course, scene, looks, names, variants, followsPlay: true }),
      h(OptionCards, { robots: scene.robots, names }),
      h(VariantsInPlay, { variants }),
    ],
    roster: h(Roster, racers),
    strip: h(Strip, racers),
    controls: [flopRow(scene, looks, names), controls],
  });
}
