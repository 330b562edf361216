// A dialog that lies over the board only, so that the question, the clock and the controls stay in reach.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { iconButton } from "../shell/controls.js";

/** @param {{title: string, close: () => void, children?: Children}} props */
function Panel({ title, close, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.show(), []);
  const shut = () => dialog.current?.close(); // The browser then gives the focus back.
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Escape" && shut();
  return h(
    "dialog",
    { class: "board-panel", ref: dialog, "aria-label": title, onClose: close, onKeyDown },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", null, title),
      iconButton("close", t("rally-close-panel"), shut),
    ),
    h("div", { class: "dialog-body" }, children),
  );
}

/**
 * A button in a corner of the board, which opens the panel.
 * @param {{icon: import("../shell/icons.js").IconName, corner: string, title: string, children?: Children}} props
 */
export function CornerPanel({ icon, corner, title, children }) {
  const [open, setOpen] = useState(false);
  return [
    iconButton(icon, title, () => setOpen(true), { class: `square corner ${corner}` }),
    open && h(Panel, { title, close: () => setOpen(false) }, children),
  ];
}
