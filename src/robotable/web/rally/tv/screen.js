// RoboRally on a TV.
import { h } from "preact";
import { useEffect } from "preact/hooks";
import { Finish } from "../../shell/finish.js";
import { avatar } from "../../shell/robot.js";
import { Countdown } from "../../shell/tv/countdown.js";
import { lastSeconds, useLiveFrom, useMoments } from "../../shell/tv/moments.js";
import { fittedName } from "../../shell/tv/name.js";
import { TvStage } from "../../shell/tv/stage.js";
import { Board } from "../board.js";
import { caption } from "../captions.js";
import { headline } from "../headline.js";
import { useShownRace } from "../shown-race.js";
import { useSimulatorWait } from "../simulator-notice.js";
import { isActing } from "../story.js";
import { teamScores, teamVerdict } from "../teams/scores.js";
import { flopCards, theButton } from "./cards.js";
import { momentOf } from "./moments.js";
import { Racers } from "./racers.js";

/** The flop, and who holds the Button. @param {Rally.Play} session @param {Rally.Scene} scene @param {boolean} playing */
function holdemTable({ table, view }, { flop, button, beat, moves = [] }, playing) {
  const played = playing ? [beat, ...moves].map((move) => move?.card) : [view.declared?.card];
  const holder = button === null ? null : table.seats[button];
  return (
    flop.length > 0 &&
    h(
      "div",
      { class: "baize" },
      flopCards(flop, (card) => played.includes(card)),
      holder &&
        h("p", { class: "button-holder" }, theButton(), avatar(holder.robot), fittedName(holder.name)),
    )
  );
}

/** @param {{session: Rally.Play}} props */
export function Screen({ session }) {
  const { view, table, events } = session;
  const { scene, playing, names, looks, over, phase, awaited, board } = useShownRace(session);
  const notice = useSimulatorWait(awaited.some((seat) => table.seats[seat]?.bot));
  const [moment, show] = useMoments(phase);
  const liveFrom = useLiveFrom(session);
  useEffect(() => {
    if (scene.beat && events.includes(scene.beat, liveFrom)) show(momentOf(scene, looks, names));
  }, [scene.beat]);

  const [title, detail] = playing ? caption(scene, names, null) : headline(session, undefined);
  const onLastSeconds = view.phase === "programming" ? () => show(lastSeconds()) : undefined;
  const team = over ? teamVerdict(view.robots, view.winners) : null;
  return h(TvStage, {
    session,
    phase,
    aspect: view.course.width / view.course.height,
    board: h(Board, board),
    headline: title,
    detail: notice ?? detail,
    clock: view.opens !== null && !playing && h(Countdown, { session, onLastSeconds }),
    focus: over
      ? h(Finish, { session, score: team?.text }, team?.picture)
      : holdemTable(session, scene, playing),
    players: [
      teamScores(scene),
      h(Racers, {
        session,
        scene,
        looks,
        over,
        awaited,
        acting: (seat) => isActing(scene, seat),
      }),
    ],
    moment: !over && moment,
  });
}
