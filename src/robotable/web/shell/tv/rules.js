// The rules of a game as a loop of short scenes, each with a caption.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../catalogues.js";
import { reducedMotion } from "../preferences.js";

const FRAME_MS = 900;
const SCENE_MS = 7000; // Long enough to read a caption.
const LAST_FRAME_MS = 2000;

/** @param {{scenes: RuleScene[]}} props */
export function Rules({ scenes }) {
  const [{ turn, frame }, setPlace] = useState({ turn: 0, frame: 0 });
  const index = turn % scenes.length;
  const { caption, frames, still = frames - 1, draw } = scenes[index];
  const moving = !reducedMotion();
  useEffect(() => {
    const timer =
      moving && frame < frames - 1
        ? setTimeout(() => setPlace({ turn, frame: frame + 1 }), FRAME_MS)
        : setTimeout(
            () => setPlace({ turn: turn + 1, frame: 0 }),
            Math.max(LAST_FRAME_MS, SCENE_MS - frame * FRAME_MS),
          );
    return () => clearTimeout(timer);
  }, [turn, frame]);
  return h(
    "section",
    { class: "tv-card tv-rules", "aria-label": t("table-help") },
    h("div", { class: "scene", key: turn }, draw(moving ? Math.min(frame, frames - 1) : still)),
    h("p", { class: "rule-caption" }, caption),
    h(
      "div",
      { class: "scene-pips", "aria-hidden": true },
      scenes.map((_, each) => h("i", { class: each === index ? "on" : "" })),
    ),
  );
}
