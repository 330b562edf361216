// The frame of every game screen: a headline with the clock, the board, the players and the controls.
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./catalogues.js";
import { timeLeft, useTimeLeft } from "./clock.js";
import { RosterStrip, useRoomForRoster } from "./roster-strip.js";
import { play } from "./sound.js";
import { ignoreTaps } from "./tap-guard.js";

const URGENT_SECONDS = 5;

/**
 * @param {{session: Pick<Session, "view" | "clock" | "online">, mine: boolean}} props
 *   `mine` if it is this player that the clock runs for
 */
export function Clock({ session, mine }) {
  const { seconds, share } = useTimeLeft(session);
  const urgent = mine && session.online && seconds <= URGENT_SECONDS;
  const text = timeLeft(session, seconds);
  useEffect(() => play(urgent && seconds > 0 ? "tick" : undefined), [seconds]);
  return h(
    "div",
    {
      class: `clock ${urgent ? "urgent" : ""} ${seconds < 100 ? "" : "long"}`,
      role: "timer",
      "aria-label": t("stage-clock"),
    },
    h(
      "svg",
      { viewBox: "0 0 40 40", "aria-hidden": true },
      h("circle", { cx: 20, cy: 20, r: 18 }),
      h("circle", {
        class: "sand",
        cx: 20,
        cy: 20,
        r: 18,
        pathLength: 1,
        "stroke-dasharray": `${share} 1`,
      }),
    ),
    h("span", { class: String(text).length > 4 ? "crowded" : "" }, text),
  );
}

/**
 * @typedef {object} StageProps
 * @property {string} game
 * @property {string} phase
 * @property {string} headline
 * @property {Children} [detail]  what happens when the clock runs out, or where the game stands
 * @property {Children} [badge]
 * @property {Children} [clock]
 * @property {Children} board
 * @property {Children} roster
 * @property {Children} [strip]  the roster in one line, which a small screen shows in its place
 * @property {string} [rosterLabel]  if it holds something other than the players
 * @property {Children} controls
 * @property {string} [question]  when this changes, the controls ignore taps for a moment
 * @property {string} [asked]  when this changes, an opened roster closes; by default it is `question`
 * @property {Record<string, unknown>} [gestures]
 */

/** @param {StageProps} props */
export function Stage({
  game,
  phase,
  headline,
  detail,
  badge,
  clock,
  board,
  roster,
  strip,
  rosterLabel = t("people-title"),
  controls,
  question,
  asked = question,
  gestures,
}) {
  const room = useRoomForRoster();
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  // When the focused control goes away with its phase, the keyboard carries on from the new ones.
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [phase, headline]);
  // A tap meant for the last controls must not bid, declare or give up on those that took their place.
  useLayoutEffect(() => void (question && panel.current && ignoreTaps(panel.current)), [question]);
  return h(
    "main",
    { class: `stage ${game}`, "data-phase": phase, ...gestures },
    h(
      "div",
      { class: "headline" },
      badge,
      h("div", { role: "status" }, h("h2", null, headline), detail && h("p", null, detail)),
      clock,
    ),
    h("div", { class: "board" }, board),
    strip && !room
      ? h(RosterStrip, { strip, question: asked }, roster)
      : h("section", { class: "roster", "aria-label": rosterLabel, tabIndex: 0 }, roster),
    h(
      "section",
      { class: "controls", "aria-label": t("stage-controls"), tabIndex: -1, ref: panel },
      controls,
    ),
  );
}
