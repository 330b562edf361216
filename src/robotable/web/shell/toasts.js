// One short message at a time, over the header so that it never hides the board.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";

/** @typedef {{text: string, kind: "news" | "refusal"}} Toast */

/** @type {(toast: Toast) => void} */
let show = () => {};

/** @param {string} text @param {Toast["kind"]} [kind] */
export const toast = (text, kind = "news") => show({ text, kind });

/** @param {Error} error */
export const toastError = (error) => toast(error.message, "refusal");

export function Toasts() {
  const [current, setCurrent] = useState(/** @type {Toast | null} */ (null));
  show = setCurrent;
  useEffect(() => {
    const timer = setTimeout(() => setCurrent(null), current?.kind === "refusal" ? 4500 : 2500);
    return () => clearTimeout(timer);
  }, [current]);
  return h(
    "div",
    { class: "toasts", role: "alert" },
    current && h("p", { class: `toast ${current.kind}` }, current.text),
  );
}
