// What a phone and a TV both show of a live race: the playback, or else the view.
import { namesOf } from "../shell/session.js";
import { useScene } from "./playback.js";
import { looksOf } from "./robots.js";

/** `useScene`, with what follows from it. `board` has the props that `Board` takes on any device. @param {Rally.Play} session */
export function useShownRace(session) {
  const { view, table } = session;
  const playback = useScene(session);
  const { scene, playing, speed } = playback;
  const names = namesOf(session);
  const chosen = table.seats.map(({ robot }) => robot);
  const looks = looksOf(view.robots, names, chosen);
  const over = view.phase === "finished" && !playing;
  const routes = playing || over ? [] : view.flag_routes;
  return {
    ...playback,
    names,
    looks,
    over,
    phase: playing ? "playback" : view.phase,
    awaited: playing ? [] : view.awaited,
    board: { course: scene.course, routes, variants: view.variants, scene, looks, names, speed },
  };
}
