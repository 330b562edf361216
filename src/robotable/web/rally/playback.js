// What a live table's screen shows: the turns as they are played back, and then the view.
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { isSlow, onLongClock, useUnwatched } from "../shell/pace.js";
import { usePlayback } from "../shell/playback.js";
import { usePreference } from "../shell/preferences.js";
import { play } from "../shell/sound.js";
import { toast } from "../shell/toasts.js";
import { firstMissed, noteAllSeen } from "./missed.js";
import { wrecked } from "./robots.js";
import { sceneAt, secondsOf } from "./story.js";

const GRACE_SECONDS = 2; // How long playback may run on after a clock has started.
const CLOCK_SHARE = 0.1; // After that, how much of a player's remaining time it may take.
const CATCH_UP_SPEED = 3;
const MOST_TURNS_BEHIND = 4; // More than the server ever plays without asking anyone.

/** @param {Rally.Scene} scene @returns {import("../shell/sound.js").Sound | undefined} */
function soundOf({ beat, before = [], robots }) {
  if (robots.some((robot, dock) => wrecked(before[dock], robot))) return "fail";
  if (robots.some((robot, dock) => robot.flags > before[dock]?.flags)) return "win";
  return beat?.type === "lasers" ? "laser" : beat?.type.endsWith("card") ? "move" : undefined;
}

/** Where each turn's playback starts. @param {Rally.Event[]} history */
const turnStarts = (history) => history.flatMap(({ type }, index) => (type === "programmed" ? [index] : []));

/**
 * Where watching again starts. A turn in progress counts as the last only once a card has run in it, and only
 * for someone who programmed it: anyone else had no pause in which to watch the turn before.
 * @param {Rally.Event[]} history @param {Rally.View} view @returns {number | undefined}
 */
function lastTurn(history, view) {
  const [latest, previous = latest] = turnStarts(history).reverse();
  const dealt = history.findLastIndex(({ type }) => type === "turn");
  const over = latest < dealt || ["waking", "reentering", "finished"].includes(view.phase);
  const sinceDeal = history.slice(Math.max(0, dealt)).map(({ type }) => type);
  const underWay = sinceDeal.includes("loaded") && sinceDeal.some((type) => type.endsWith("card"));
  const start = over || underWay ? latest : previous;
  return history.some((event, index) => index > start && secondsOf(event, index, history))
    ? start
    : undefined;
}

/**
 * A page that is behind the table plays faster. It skips only to save its owner's clock, or when it is
 * many turns behind, and what it skips can be watched again. In a slow game it plays all that was missed.
 * @param {Rally.Play} session
 */
export function useScene(session) {
  const { earlier, events, view } = session;
  const { opens, deadline } = view;
  const history = useMemo(() => [...earlier, ...events], [earlier, events]);
  const [chosenSpeed, setSpeed] = usePreference("speed", 1);
  const [neededSpeed, setNeededSpeed] = useState(1);
  const speed = Math.max(chosenSpeed, neededSpeed);
  const past = earlier.length;
  const [first] = useState(() => firstMissed(session));
  const held = useUnwatched(session.table);
  const { index, playing, seek } = usePlayback(history, secondsOf, speed, past, { first, held });
  useEffect(() => void (index < past && toast(t("pace-catching-up"))), []);
  useEffect(
    () => void (playing || held || noteAllSeen(session, history)),
    [playing, held, history, view.phase],
  );
  // These count from the first live event, because the earlier ones arrive after the first view.
  const [skipped, setSkipped] = useState({ from: 0, to: -Infinity });
  const [rewatched, setRewatched] = useState({ to: 0, deadline });
  const starts = turnStarts(history);
  // What was skipped stays on offer until another turn is played.
  const missed = (starts.at(-1) ?? 0) < past + skipped.to ? past + skipped.from : undefined;

  const skip = (to = history.length) => {
    const from = starts.findLast((start) => start <= index) ?? index;
    setSkipped({ from: Math.min(from, missed ?? from) - past, to: events.length });
    seek(to);
  };
  const between = view.phase === "waking" || view.phase === "reentering";
  const scene = playing
    ? sceneAt(session.firstView, history, index + 1)
    : between
      ? { ...view, register: 0 }
      : view;
  useEffect(() => play(playing ? soundOf(scene) : undefined), [index, playing]);

  useEffect(() => {
    // Whoever chooses to watch again may spend the clock that they saw running, but not a new one.
    const byChoice = index < past + rewatched.to && (!view.asked || deadline === rewatched.deadline);
    const unhurried = isSlow(session.table) && (held || !view.asked || onLongClock(session));
    if (!playing || byChoice || unhurried) return setNeededSpeed(1);
    if (starts.filter((start) => start > index).length > MOST_TURNS_BEHIND) return skip(starts.at(-1));
    if (opens === null || deadline === null) return setNeededSpeed(1);
    const now = session.clock();
    const toShow = history.reduce(
      (sum, event, at) => sum + (at < index ? 0 : secondsOf(event, at, history)),
      0,
    );
    const toSpare = opens + GRACE_SECONDS - now;
    if (view.asked && toSpare <= 0 && toShow / CATCH_UP_SPEED > (deadline - now) * CLOCK_SHARE) {
      toast(t("rally-playback-skipped"));
      return skip();
    }
    setNeededSpeed(toSpare > 0 ? Math.min(CATCH_UP_SPEED, Math.ceil(toShow / toSpare)) : CATCH_UP_SPEED);
  }, [index, playing, history, view.asked, deadline, held]);

  const from = Math.min(lastTurn(history, view) ?? Infinity, missed ?? Infinity);
  const rewatch = () => {
    setRewatched({ to: events.length, deadline });
    seek(from);
  };
  return {
    scene,
    playing,
    speed,
    chosenSpeed,
    nextSpeed: () => setSpeed(chosenSpeed === 4 ? 1 : chosenSpeed * 2),
    skip: () => skip(),
    rewatch: !playing && from < history.length ? rewatch : null,
  };
}
