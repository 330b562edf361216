// What the pages without a table share: their frame, their waiting, and the count of moves.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { Dialog, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { Header, Notice } from "../../shell/header.js";
import { DeviceSettings } from "../../shell/settings.js";
import { useSolverWait } from "../solver-notice.js";

/** @param {{title: string, tools?: Children, links?: Children, children?: Children}} props */
export function Page({ title, tools, links, children }) {
  const [menu, setMenu] = useState(false);
  useEffect(() => void (document.title = t("alone-window-title", { title })), [title]);
  return h(
    "div",
    { class: "page alone" },
    h(
      Header,
      { title },
      tools,
      iconButton("menu", t("alone-menu"), () => setMenu(true)),
    ),
    children,
    menu &&
      h(
        Dialog,
        { title: t("alone-menu"), close: () => setMenu(false) },
        links,
        h("a", { href: "/alone" }, t("alone-menu.ways")),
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
      { title: t("alone-loading") },
      h("progress", { "aria-label": t("alone-loading.progress") }),
      notice && h("p", { class: "quiet", role: "status" }, notice),
    );
  }
  return h(
    Notice,
    { title: t("alone-loading.failed") },
    h("p", { class: "fault", role: "alert" }, fault),
    mainButton(t("alone-try-again"), () => location.reload()),
    h("a", { href: "/alone" }, t("alone-loading.another")),
  );
}

/** The count of moves, with undo and a fresh start. @param {{scratch: ReturnType<typeof import("../scratch.js").useScratch>, children?: Children}} props */
export function MoveRow({ scratch: { slides, undo, reset }, children }) {
  useKeys((key) => key === "Backspace" && (undo(), true));
  return h(
    "div",
    { class: "row queue" },
    h("b", { class: "count", role: "status" }, t("ricochet-moves", { moves: slides.length })),
    iconButton("undo", t("ricochet-undo"), undo, { disabled: !slides.length }),
    iconButton("again", t("alone-start-again"), reset, { disabled: !slides.length }),
    children,
  );
}
