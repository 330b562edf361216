// A line over the canvas: how to scroll a zoomed course by touch, or what an opened board still needs.
import { h } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { button, iconButton } from "../../shell/controls.js";
import { missing } from "../course-files.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./tools.js").Tool} Tool */

export const hasTouch = () => navigator.maxTouchPoints > 0;

/** @param {{tool: Tool, choose: (tool: Tool) => void}} props */
export function ScrollNote({ tool, choose }) {
  const painter = useRef(TOOLS[0]);
  if (tool.stroke) painter.current = tool;
  const other = tool.stroke ? TOOLS.find((each) => !each.stroke) : painter.current;
  return h(
    "div",
    { class: "canvas-note" },
    h("p", null, tool.stroke ? t("editor-scroll.painting") : t("editor-scroll.scrolling")),
    button(t("editor-scroll"), () => choose(other ?? tool), { "aria-pressed": !tool.stroke }),
  );
}

/** It stays once nothing is missing, so that the canvas does not move under a finger. @param {{draft: import("./draft.js").Draft, close: () => void}} props */
export const MissingNote = ({ draft, close }) =>
  h(
    "div",
    { class: "canvas-note" },
    h("p", { role: "status" }, t("editor-missing", { missing: missing(draft) || "none" })),
    iconButton("close", t("editor-missing.hide"), close),
  );
