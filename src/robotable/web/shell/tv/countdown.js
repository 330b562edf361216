// The time left, as an hourglass that can be read across a room.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../catalogues.js";
import { timeLeft, useTimeLeft } from "../clock.js";
import { play } from "../sound.js";

export const LAST_SECONDS = 10;
const GLASS = "M10 9v9c0 17 21 22 21 32S10 65 10 82v9h50v-9c0-17-21-22-21-32s21-15 21-32V9z";
const SAND_DEPTH = 34;

/** @param {number} share  of the sand that is still at the top */
export const hourglass = (share) =>
  h(
    "svg",
    { class: "hourglass", viewBox: "0 0 70 100", "aria-hidden": true },
    h("clipPath", { id: "hourglass" }, h("path", { d: GLASS })),
    h("path", { class: "inside", d: GLASS }),
    h("path", {
      class: "grains",
      "clip-path": "url(#hourglass)",
      d:
        `M0 50h70v${-SAND_DEPTH * share}H0zM0 91h70v${-SAND_DEPTH * 0.75 * (1 - share)}H0z` +
        (share > 0 ? "M33.500 49h3v42h-3z" : ""),
    }),
    h("path", { class: "outline", d: GLASS }),
    [2, 89].map((y) => h("rect", { x: 3, y, width: 64, height: 9, rx: 4.5 })),
  );

/**
 * With `onLastSeconds` it is a clock that everyone is racing, and its last seconds are counted aloud.
 * @param {{session: Session, onLastSeconds?: () => void}} props
 */
export function Countdown({ session, onLastSeconds }) {
  const { seconds, share } = useTimeLeft(session);
  const [before, setBefore] = useState(seconds);
  const urgent = Boolean(onLastSeconds) && session.online && seconds <= LAST_SECONDS;
  useEffect(() => {
    // Only a clock that was seen to run down to it: not one that jumps there after a reload or a lost connection.
    if (urgent && seconds === LAST_SECONDS && before === seconds + 1) onLastSeconds?.();
    else if (urgent && seconds > 0 && seconds < before) play("tick");
    setBefore(seconds);
  }, [seconds]);
  return h(
    "div",
    {
      class: `countdown ${urgent ? "urgent" : ""} ${seconds < 100 ? "" : "long"}`,
      role: "timer",
      "aria-label": t("stage-clock"),
    },
    hourglass(share),
    h("b", { key: urgent ? seconds : "calm" }, timeLeft(session, seconds)),
  );
}
