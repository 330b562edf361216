// RoboRally at a live table.
import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { Finish } from "../shell/finish.js";
import { icon } from "../shell/icons.js";
import { play } from "../shell/sound.js";
import { Clock, Stage } from "../shell/stage.js";
import { listed } from "../shell/words.js";
import { isFinal, useKeptAnswer } from "./actions.js";
import { Board } from "./board.js";
import { caption } from "./captions.js";
import { headline } from "./headline.js";
import { routeMarks } from "./marks.js";
import { OptionCards } from "./option-cards.js";
import { Programming } from "./programming.js";
import { PROMPTS } from "./prompts.js";
import { flopRow, programmed, registerSlot } from "./registers.js";
import { portrait } from "./robots.js";
import { Roster } from "./roster.js";
import { useShownRace } from "./shown-race.js";
import { useSimulatorWait } from "./simulator-notice.js";
import { Strip } from "./strip.js";
import { mateMarks } from "./teams/board.js";
import { teamVerdict } from "./teams/scores.js";
import { TimeoutNote } from "./timeout-note.js";
import { topicOf, useTip } from "./tips.js";
import { VariantsInPlay } from "./variants.js";
import { Waiting } from "./waiting.js";

const LONG_VERDICT = 24; // Letters in the winners' names, past which the verdict would crowd out the standings.

/** @param {() => void} rewatch */
const rewatchButton = (rewatch) =>
  button([icon("again"), h("small", null, t("rally-playback-again"))], rewatch, {
    class: "square plain rewatch",
    "aria-label": t("rally-playback-again.label"),
  });

/** @param {Table} table */
const coachLink = ({ game_id, code }) =>
  h(
    "a",
    { class: "button", href: `/coach/${game_id}?table=${code}`, target: "_blank" },
    t("rally-link-coach"),
  );

/** Nothing may lie over a new question. The table's menu may stay while the player programs. @param {boolean} all */
function closeDialogs(all) {
  for (const dialog of document.querySelectorAll("dialog"))
    if (all || dialog.closest(".board")) dialog.close();
}

/** A lesson gives its own `stage`, to change the words, and has no `tips`. @param {{session: Rally.Play, tips?: boolean, stage?: (props: import("../shell/stage.js").StageProps) => Children}} props */
export function Screen({ session: fromTable, tips = true, stage = (props) => h(Stage, props) }) {
  const { session, unsent } = useKeptAnswer(fromTable);
  const sending = isFinal(unsent);
  const { view, seat, table } = session;
  const race = useShownRace(session);
  const { scene, playing, names, looks, over, chosenSpeed, nextSpeed, skip, rewatch } = race;
  const figure = scene.robots.find((robot) => robot.seat === seat);
  const asked = Boolean(figure && view.asked && !playing);
  const botsAwaited = view.awaited.some((awaited) => table.seats[awaited]?.bot);
  const notice = useSimulatorWait(botsAwaited && !asked && !playing);
  useEffect(() => {
    if (!asked) return;
    play("prompt");
    closeDialogs(view.phase !== "programming");
  }, [asked, table.question]);

  const tipped = tips && figure && !over && !sending;
  const { tip, announcement } = useTip(tipped ? topicOf(scene, asked ? view.phase : null) : null);

  const prompt = figure && asked ? PROMPTS[view.phase]?.({ session, figure, looks, tip }) : undefined;
  const controls = () => {
    if (over) {
      const team = teamVerdict(view.robots, view.winners, seat);
      return h(
        Finish,
        { session, score: team?.text, link: figure && coachLink(table) },
        team?.picture ?? (view.winners.length ? portrait(looks, view.winners[0]) : null),
      );
    }
    const pencils = figure && scene.turn === view.turn ? view.pencils : [];
    const registers =
      figure &&
      h(
        "div",
        { class: "cards registers" },
        programmed(scene, figure, pencils).map((register, index) => registerSlot(register, index)),
      );
    if (playing) {
      const buttons = [
        button(t("rally-playback-speed", { speed: chosenSpeed }), nextSpeed),
        button([t("rally-playback-skip"), icon("last")], skip, { "data-main": true }),
      ];
      return [registers, tip, flopRow(scene, looks, names), h("div", { class: "row" }, buttons)];
    }
    if (!figure) return flopRow(view, looks, names, view.declared?.card);
    if (prompt) {
      const attributes = { class: "prompt", key: table.question, disabled: sending };
      return [!prompt.alone && registers, h("fieldset", attributes, prompt.controls)];
    }
    return asked
      ? h(Programming, { session, figure, sending, tip, key: `${view.turn} ${view.hand}` })
      : h(Waiting, { session, scene, figure, looks, tip, key: view.turn });
  };

  const [title, detail] = playing ? caption(scene, names, seat) : headline(session, figure, unsent);
  const marks =
    prompt?.marks ??
    (figure && !playing ? [...mateMarks(view, looks), ...routeMarks(figure, view.ghost)] : []);
  const clockRuns = view.opens !== null && (!playing || (view.asked && session.clock() > view.opens));
  const classes = [
    "rally",
    figure && "seated",
    view.variant === "holdem" && "with-flop",
    view.course.width > view.course.height && "wide",
    listed(
      view.winners.map((winner) => names[winner]),
      Infinity,
    ).length > LONG_VERDICT && "long-verdict",
  ];
  const racers = {
    scene,
    looks,
    names,
    own: seat,
    seats: table.seats,
    variants: view.variants,
    fitted: view.fitted,
    awaited: race.awaited,
    standings: over ? view.standings : undefined,
  };
  return stage({
    game: classes.filter(Boolean).join(" "),
    phase: race.phase,
    headline: title,
    detail: notice ?? detail,
    clock: [rewatch && rewatchButton(rewatch), clockRuns && h(Clock, { session, mine: view.asked })],
    board: [
      h(Board, {
        ...race.board,
        own: seat,
        followsPlay: true,
        marks,
        placing: prompt?.placing,
        choose: sending ? undefined : prompt?.choose,
      }),
      figure && h(TimeoutNote, { view, hidden: playing || over, answering: unsent !== undefined }),
      announcement,
      h(OptionCards, { robots: view.robots, names, session }),
      h(VariantsInPlay, { variants: view.variants }),
    ],
    roster: h(Roster, racers),
    strip: h(Strip, racers),
    controls: controls(),
    asked: asked ? `${view.turn} ${table.question}` : "",
    question: playing
      ? undefined
      : over
        ? "over"
        : prompt
          ? (table.question ?? "")
          : asked
            ? "programming"
            : "waiting",
  });
}
