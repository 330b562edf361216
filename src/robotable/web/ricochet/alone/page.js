// What the pages without a table share: their frame, their waiting, and the count of moves.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { Header, Notice } from "../../shell/header.js";
import { DeviceSettings } from "../../shell/settings.js";
import { counted } from "../../shell/words.js";
import { useSolverWait } from "../solver-notice.js";

/** @param {{title: string, tools?: Children, links?: Children, children?: Children}} props */
export function Page({ title, tools, links, children }) {
  const [menu, setMenu] = useState(false);
  useEffect(() => void (document.title = `${title} · Robotable`), [title]);
  return h(
    "div",
    { class: "page alone" },
    h(
      Header,
      { title },
      tools,
      iconButton("menu", "Menu", () => setMenu(true)),
    ),
    children,
    menu &&
      h(
        Dialog,
        { title: "Menu", close: () => setMenu(false) },
        links,
        h("a", { href: "/alone" }, "All the ways to play alone"),
        h(DeviceSettings, null),
      ),
  );
}

/**
 * Shows `then` once `load` has worked, and otherwise why it has not.
 * @param {{load: () => Promise<any>, then: (loaded: any) => Children}} props
 */
export function Loading({ load, then }) {
  const [loaded, setLoaded] = useState(null);
  const [fault, setFault] = useState("");
  useEffect(() => void load().then(setLoaded, (error) => setFault(error.message)), []);
  const notice = useSolverWait(!loaded && !fault);
  if (loaded) return then(loaded);
  if (!fault) {
    return h(
      Notice,
      { title: "Setting up the board…" },
      h("progress", { "aria-label": "Setting up" }),
      notice && h("p", { class: "quiet", role: "status" }, notice),
    );
  }
  return h(
    Notice,
    { title: "This puzzle cannot be opened" },
    h("p", { class: "fault", role: "alert" }, fault),
    mainButton("Try again", () => location.reload()),
    h("a", { href: "/alone" }, "Choose another"),
  );
}

/** The count of moves, with undo and a fresh start. @param {{scratch: ReturnType<typeof import("../scratch.js").useScratch>, children?: Children}} props */
export function MoveRow({ scratch: { slides, undo, reset }, children }) {
  useKeys((key) => key === "Backspace" && (undo(), true));
  return h(
    "div",
    { class: "row queue" },
    h("b", { class: "count", role: "status" }, counted(slides.length, "move")),
    iconButton("undo", "Undo", undo, { disabled: !slides.length }),
    iconButton("again", "Start again", reset, { disabled: !slides.length }),
    children,
  );
}
