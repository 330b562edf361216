// RoboRally at a live table.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { button, iconButton } from "../shell/controls.js";
import { Finish } from "../shell/finish.js";
import { icon } from "../shell/icons.js";
import { usePlayback } from "../shell/playback.js";
import { usePreference } from "../shell/preferences.js";
import { namesOf } from "../shell/session.js";
import { play } from "../shell/sound.js";
import { Clock, Stage } from "../shell/stage.js";
import { Board } from "./board.js";
import { caption } from "./captions.js";
import { headline } from "./headline.js";
import { routeMarks } from "./marks.js";
import { OptionCards } from "./option-cards.js";
import { Programming } from "./programming.js";
import { PROMPTS } from "./prompts.js";
import { flopRow, programmed, registerSlot } from "./registers.js";
import { looksOf, portrait, wrecked } from "./robots.js";
import { Roster } from "./roster.js";
import { sceneAt, secondsOf } from "./story.js";
import { VariantsInPlay } from "./variants.js";
import { Waiting } from "./waiting.js";

const LATE_SECONDS = 4;

/** @param {Rally.Scene} scene @returns {import("../shell/sound.js").Sound | undefined} */
function soundOf({ beat, before = [], robots }) {
  if (robots.some((robot, dock) => wrecked(before[dock], robot))) return "fail";
  if (robots.some((robot, dock) => robot.flags > before[dock]?.flags)) return "win";
  return beat?.type === "lasers" ? "laser" : beat?.type.endsWith("card") ? "move" : undefined;
}

/** Playback of the events, or the view once it has caught up. @param {Rally.Play} session */
function useScene(session) {
  const { events, view } = session;
  const [speed, setSpeed] = usePreference("speed", 1);
  const { index, playing, seek } = usePlayback(events, secondsOf, speed);
  const [rewatchedAt, setRewatchedAt] = useState(-1);
  const started = events.findLastIndex((event) => event.type === "programmed");
  const dealt = events.findLastIndex((event, at) => event.type === "turn" && at < started);
  const between = view.phase === "waking" || view.phase === "reentering";
  const scene = playing
    ? sceneAt(session.firstView, events, index + 1)
    : between
      ? { ...view, register: 0 }
      : view;
  useEffect(() => {
    if (!playing) return;
    // A tab that slept, or a re-watch that the table has overtaken, must not cost its owner their clock.
    if (index < dealt) seek(started);
    else if (
      rewatchedAt !== events.length &&
      view.opens !== null &&
      session.clock() > view.opens + LATE_SECONDS
    )
      seek(events.length);
    else play(soundOf(scene));
  }, [index, playing, dealt]);
  const rewatch = () => {
    setRewatchedAt(events.length);
    seek(started);
  };
  const buttons = [
    button(`Speed ${speed}×`, () => setSpeed(speed === 4 ? 1 : speed * 2)),
    button(["Skip", icon("last")], () => seek(events.length), { "data-main": true }),
  ];
  return { scene, playing, speed, buttons, rewatch: started >= 0 && !playing ? rewatch : null };
}

/** A lesson gives its own `stage`, to change the words. @param {{session: Rally.Play, stage?: (props: import("../shell/stage.js").StageProps) => Children}} props */
export function Screen({ session, stage = (props) => h(Stage, props) }) {
  const { view, seat, table } = session;
  const { scene, playing, speed, buttons, rewatch } = useScene(session);
  const [picked, setPicked] = useState({
    question: table.question,
    pick: /** @type {import("./prompts.js").Pick} */ ({}),
  });
  const names = namesOf(session);
  const looks = looksOf(view.robots, names);
  const figure = scene.robots.find((robot) => robot.seat === seat);
  const asked = Boolean(figure && view.asked && !playing);
  const over = view.phase === "finished" && !playing;
  useEffect(() => play(asked ? "prompt" : undefined), [asked, table.question]);

  const prompt =
    figure && asked
      ? PROMPTS[view.phase]?.({
          session,
          figure,
          looks,
          pick: picked.question === table.question ? picked.pick : {},
          setPick: (pick) => setPicked({ question: table.question, pick }),
        })
      : undefined;
  const controls = () => {
    if (over) return h(Finish, { session }, view.winners.length ? portrait(looks, view.winners[0]) : null);
    const pencils = figure && scene.turn === view.turn ? view.pencils : [];
    const registers =
      figure &&
      h(
        "div",
        { class: "cards registers" },
        programmed(scene, figure, pencils).map((register, index) => registerSlot(register, index)),
      );
    if (playing) return [registers, flopRow(scene, looks, names), h("div", { class: "row not-tv" }, buttons)];
    if (!figure) return flopRow(view, looks, names, view.declared?.card);
    if (prompt) return [registers, h("div", { class: "prompt", key: table.question }, prompt.controls)];
    return asked
      ? h(Programming, { session, figure, key: `${view.turn} ${view.hand}` })
      : h(Waiting, { session, scene, figure, looks, key: view.turn });
  };

  const [title, detail] = playing ? caption(scene, names) : headline(session, figure);
  const marks = prompt?.marks ?? (figure && !playing ? routeMarks(figure, view.ghost) : []);
  const clockRuns = view.opens !== null && (!playing || (view.asked && session.clock() > view.opens));
  return stage({
    game: `rally ${figure ? "seated" : ""} ${view.course.width > view.course.height ? "wide" : ""}`,
    phase: playing ? "playback" : view.phase,
    headline: title,
    detail,
    clock: [
      rewatch && iconButton("again", "Watch the last turn again", rewatch, { class: "square plain not-tv" }),
      clockRuns && h(Clock, { session, mine: asked }),
    ],
    board: [
      h(Board, {
        course: scene.course,
        routes: playing || over ? [] : view.flag_routes,
        variants: view.variants,
        scene,
        looks,
        names,
        own: seat,
        marks,
        speed,
        choose: prompt?.choose,
      }),
      h(OptionCards, { robots: view.robots, names, session }),
      h(VariantsInPlay, { variants: view.variants }),
    ],
    roster: h(Roster, {
      scene,
      looks,
      names,
      own: seat,
      seats: table.seats,
      variants: view.variants,
      fitted: view.fitted,
      awaited: playing ? [] : view.awaited,
      standings: over ? view.standings : undefined,
    }),
    controls: controls(),
    question: over ? "over" : prompt ? (table.question ?? "") : undefined,
    tvCode: session.tv ? table.code : undefined,
  });
}
