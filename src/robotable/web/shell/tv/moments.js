// Large moments: a few words and a picture, for a few seconds, beside the board.
import { h } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../catalogues.js";
import { play } from "../sound.js";
import { LAST_SECONDS, hourglass } from "./countdown.js";

const SHOWN_MS = 2800;

/**
 * @typedef {object} Moment
 * @property {"good" | "bad" | "bold"} tone
 * @property {Children} picture
 * @property {string} title
 * @property {string} text
 * @property {import("../sound.js").Sound} [sound]  unless the play has a sound of its own
 * @property {boolean} [passing]  if it is untrue once the phase is over
 */

/** @returns {Moment} */
export const lastSeconds = () => ({
  tone: "bad",
  picture: hourglass(0.2),
  title: t("tv-last-seconds", { seconds: LAST_SECONDS }),
  text: "",
  sound: "alarm",
  passing: true,
});

/**
 * The index in `session.events` from which this screen has seen them happen. Earlier ones came before it
 * was drawn, or with the first update after a lost connection.
 * @param {Session} session
 */
export function useLiveFrom({ events, online, clock }) {
  const { current } = useRef({ from: events.length, cutOff: false, clock });
  // Every update brings a new `clock`.
  if (current.cutOff && clock !== current.clock)
    Object.assign(current, { from: events.length, cutOff: false });
  Object.assign(current, { clock, cutOff: current.cutOff || !online });
  return current.from;
}

/**
 * What is on show, and a way to show a moment in its place.
 * @param {string} phase @returns {[Children, (moment: Moment | null) => void]}
 */
export function useMoments(phase) {
  const [shown, setShown] = useState(/** @type {{moment: Moment} | null} */ (null));
  useEffect(() => {
    if (!shown) return;
    play(shown.moment.sound);
    const timer = setTimeout(() => setShown(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  useEffect(() => setShown((latest) => (latest?.moment.passing ? null : latest)), [phase]);
  // The headline tells a screen reader the same.
  const card = useMemo(
    () =>
      shown &&
      h(
        "div",
        { class: `moment ${shown.moment.tone}`, key: shown, "aria-hidden": true },
        h("div", { class: "moment-picture" }, shown.moment.picture),
        h("p", null, h("strong", null, shown.moment.title), shown.moment.text),
      ),
    [shown],
  );
  return [card, (moment) => void (moment && setShown({ moment }))];
}
