// What the pages without a table share: their frame, their waiting, and text to pass on.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog, button, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { Header, Notice } from "../../shell/header.js";
import { copy } from "../../shell/invitation.js";
import { DeviceSettings } from "../../shell/settings.js";
import { counted } from "../../shell/words.js";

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
  if (loaded) return then(loaded);
  if (!fault) {
    return h(
      Notice,
      { title: "Setting up the board…" },
      h("progress", { "aria-label": "Setting up" }),
      h("p", { class: "quiet slow" }, "A new server compiles its solver first. That happens once."),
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

/** @param {{title: string, text: string, close: () => void}} props */
export function Share({ title, text, close }) {
  const [copied, setCopied] = useState(false);
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  return h(
    Dialog,
    { title, close },
    h("p", { class: "shared", ref: shown }, text),
    mainButton(copied ? "Copied" : "Copy", async () => shown.current && setCopied(await copy(shown.current))),
    "share" in navigator && button("Send…", () => navigator.share({ text }).catch(() => {})),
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
