// Tips for a first game of Hold 'Em. Each takes a row of its own above what it points at, and so covers nothing.
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { belonging } from "../shell/belongings.js";
import { t } from "../shell/catalogues.js";
import { button, iconButton } from "../shell/controls.js";
import { ignoreTaps } from "../shell/tap-guard.js";
import { toast } from "../shell/toasts.js";

const READING_SECONDS = 3; // A tip that was on show for less will come again.

/** @typedef {"flop" | "button" | "trump"} Topic */

const WORDS = { flop: "rally-tip-flop-and-plan", button: "rally-tip-button", trump: "rally-tip-trump" };

/** @type {ReturnType<typeof belonging<Topic>>} */
const seen = belonging("rally-tips");
/** Told when the player asks for the tips again. @type {Set<() => void>} */
const listeners = new Set();

/**
 * What matters to a player of Hold 'Em at this moment, if there is a tip about it.
 * @param {Rally.Scene} scene @param {string | null} question  what the player is being asked
 * @returns {Topic | null}
 */
export function topicOf(scene, question) {
  if (!scene.flop.length) return null;
  if (question === "programming") return "flop";
  if (question === "trumping") return "trump";
  const flopInUse = scene.robots.some(({ registers }) => registers.includes("open"));
  return question === "declaring" || (!question && flopInUse) ? "button" : null;
}

/**
 * The `tip` to draw, and its `announcement`, which must stay on the page for screen readers to notice a change.
 * A tip that has been read stays until it is closed or its moment is over.
 * @param {Topic | null} topic
 */
export function useTip(topic) {
  const [shown, setShown] = useState(/** @type {Topic | null} */ (null));
  useLayoutEffect(() => {
    const show = () => setShown(topic && !seen.get().includes(topic) ? topic : null);
    show();
    listeners.add(show);
    return () => void listeners.delete(show);
  }, [topic]);
  const current = shown === topic ? shown : null;
  useEffect(() => {
    if (!current) return;
    let seconds = 0;
    const timer = setInterval(() => {
      if (!document.hidden && ++seconds === READING_SECONDS) seen.add(current);
    }, 1000);
    return () => clearInterval(timer);
  }, [current]);

  const words = current && t(WORDS[current]);
  const bubble = useRef(/** @type {HTMLElement | null} */ (null));
  const close = () => {
    const controls = /** @type {HTMLElement} */ (bubble.current?.closest(".controls"));
    controls.focus({ preventScroll: true });
    ignoreTaps(controls); // Cards move into the tip's place, and a second tap must not play one.
    if (current) seen.add(current);
    setShown(null);
  };
  return {
    tip:
      current &&
      h(
        "div",
        { class: "tip", "data-topic": current, ref: bubble },
        h("p", { "aria-hidden": true }, words),
        iconButton("close", t("rally-tip-close"), close, { class: "square plain" }),
      ),
    announcement: h("p", { class: "tip-announcement", "aria-live": "polite" }, words),
  };
}

/** For the table's menu. */
export const tipsAgain = () =>
  button(t("rally-tips-again"), () => {
    seen.set([]);
    for (const listener of listeners) listener();
    toast(t("rally-tips-again.done"));
  });
