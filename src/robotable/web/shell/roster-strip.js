// Where there is no room for the whole roster, a strip stands for it, and a tap opens it over the board.
import { h } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "./catalogues.js";
import { button, useKeys } from "./controls.js";
import { icon } from "./icons.js";

// The same query as in the games' style sheets.
const roomy = matchMedia("(min-width: 900px) and (min-height: 600px) and (orientation: landscape)");

/** Whether the whole roster fits beside the board. */
export function useRoomForRoster() {
  const [, redraw] = useState({});
  useEffect(() => {
    const onChange = () => redraw({});
    roomy.addEventListener("change", onChange);
    return () => roomy.removeEventListener("change", onChange);
  }, []);
  return roomy.matches;
}

/** @param {{strip: Children, question: string | undefined, children?: Children}} props  a new `question` closes it */
export function RosterStrip({ strip, question, children }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  useLayoutEffect(() => void (question && close()), [question]);
  useKeys((key) => open && key === "Escape" && (close(), true));
  return [
    button([h("div", { "aria-hidden": true }, strip), icon("down")], () => setOpen(!open), {
      class: "strip",
      "aria-label": t("people-title"),
      "aria-expanded": open,
    }),
    open &&
      h(
        "section",
        {
          class: "roster opened",
          "aria-label": t("people-title"),
          tabIndex: 0,
          onClick: close,
          // A swipe here scrolls, and must not move a robot.
          onPointerDown: (/** @type {Event} */ event) => event.stopPropagation(),
          onTouchMove: (/** @type {Event} */ event) => event.stopPropagation(),
        },
        children,
      ),
  ];
}
