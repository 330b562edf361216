// The course editor: the canvas, the tools, and the ways in and out.
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog, button, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { StorageWarning } from "../../shell/draft-dialogs.js";
import { useDrafts } from "../../shell/drafts.js";
import { useGame } from "../../shell/games.js";
import { sameCell } from "../../shell/grid.js";
import { Header } from "../../shell/header.js";
import { icon } from "../../shell/icons.js";
import { Viewer } from "../../shell/replay.js";
import { toastError } from "../../shell/toasts.js";
import { translatedCourse } from "../content.js";
import { explain } from "../explain.js";
import { onCourse } from "../course.js";
import { checked } from "../course-facts.js";
import { missing, pickFile, useDroppedFile } from "../course-files.js";
import { MakerDialog } from "../maker.js";
import { courseStore } from "../own-courses.js";
import { MissingNote, ScrollNote, hasTouch } from "./canvas-note.js";
import { Canvas } from "./canvas.js";
import { DetailsDialog, JoinDialog, KeysDialog, NewDialog } from "./dialogs.js";
import { blank, titleOf } from "./draft.js";
import { DriveDialog, useDrive } from "./drive.js";
import { opening, save } from "./files.js";
import { HostDialog } from "./host.js";
import { Report, notesOf, summary, useCheck } from "./report.js";
import { FIRST_SETTINGS, Palette, TOOLS, ToolSettings, keyed, toolName } from "./tools.js";

/** @typedef {import("./draft.js").Draft} Draft */

const store = courseStore();

/** Keys with Ctrl or ⌘, except in dialogs. @param {Record<string, (() => unknown) | undefined>} commands  by letter, a capital with Shift */
function useCommands(commands) {
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      const command = latest.current[event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase()];
      if (!command || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog")) return;
      event.preventDefault();
      command();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** A race being watched has an entry in the browser's history, so that Back returns to the draft. */
function useWatching() {
  const [replay, setReplay] = useState(/** @type {ReplayFile | null} */ (null));
  useEffect(() => {
    const leave = () => setReplay(null);
    addEventListener("popstate", leave);
    return () => removeEventListener("popstate", leave);
  }, []);
  /** @param {ReplayFile} race */
  const watch = (race) => {
    window.history.pushState(null, "");
    setReplay(race);
  };
  return { replay, watch };
}

/** @param {Draft} draft @param {Cell} cell */
function describe(draft, cell) {
  const [x, y] = cell;
  if (!onCourse(draft, cell)) return t("editor-cell-off", { x, y });
  const dock = draft.docks.findIndex((dock) => sameCell(dock, cell)) + 1;
  const values = { x, y, dock, explanation: explain(draft, [], [], cell) };
  return dock ? t("editor-cell-dock", values) : t("editor-cell", values);
}

/** @param {{name: string}} props  the id of a course to start from */
export function EditorPage({ name }) {
  const history = useDrafts(store, () => store.load() ?? { draft: blank(12, 16), own: false });
  const draft = history.current();
  const [tool, setTool] = useState(TOOLS[0]);
  const [settings, setSettings] = useState(FIRST_SETTINGS);
  const [zoomed, setZoomed] = useState(false);
  const [cursor, setCursor] = useState(/** @type {Cell | null} */ (null));
  // `text` is the course file for a drive or a table, or why a file did not open.
  const [dialog, setDialog] = useState({ name: "", text: "" });
  // A draft with a name has usually come from a file, perhaps by way of a lobby.
  const [unfinished, setUnfinished] = useState(!name && Boolean(draft.name && missing(draft)));
  const checking = useCheck(draft);
  const drive = useDrive(draft);
  const { replay, watch } = useWatching();
  const game = useGame(replay?.game);
  useEffect(() => {
    if (!name) return;
    window.history.replaceState(null, "", "/editor"); // A reload must not start over.
    request(`rally/courses/${name}`).then(
      (course) => history.startFrom(translatedCourse(name, course)),
      toastError,
    );
  }, []);

  const show = (/** @type {string} */ name, text = "") => setDialog({ name, text });
  const close = () => show("");
  /** @param {Draft} opened */
  const take = (opened) => {
    close();
    history.open(opened);
    setUnfinished(Boolean(missing(opened)));
  };
  const openFile = opening(take, (message) => show("unread", message));
  const open = () => pickFile(openFile);
  useDroppedFile(replay ? null : openFile);
  /** @param {string} next */
  const showIfPlayable = (next) =>
    checked(history.current()).then(({ faults, course_file }) => {
      if (faults.length) show("report", t("editor-check-mend"));
      else show(next, course_file);
    }, toastError);
  const { undo, redo } = history;
  useCommands(replay ? {} : { z: undo, Z: redo, y: redo, s: () => save(history.current()), o: open });
  useKeys((pressed) => {
    if (replay) return false;
    const key = pressed.toLowerCase();
    const [taken, changed] = [TOOLS.find((each) => each.key === key), keyed(tool, settings, key)];
    if (taken) setTool(taken);
    if (changed) setSettings(changed);
    if (key === "?") show("keys");
    if (key === "z") setZoomed(!zoomed);
    return taken || changed || key === "?" || key === "z";
  });
  if (replay && game)
    return h(
      Viewer,
      { replay, game, autoplay: true },
      button([icon("pencil"), t("editor-back")], () => window.history.back()),
    );

  /** @type {[string, () => unknown][]} */
  const commands = [
    [t("editor-new"), () => show("new")],
    [t("editor-open"), open],
    [t("editor-save"), () => save(history.current())],
    [t("editor-details"), () => show("details")],
    [t("editor-join"), () => show("join")],
    [t("editor-keys"), () => show("keys")],
  ];
  const menu = commands.map(([label, run]) =>
    button(label, () => {
      close();
      run();
    }),
  );
  /** @param {Cell} cell */
  const reveal = (cell) => {
    close();
    setCursor([...cell]);
  };
  const report = h(Report, { draft, checking, show: reveal });
  const { text } = dialog;
  /** @type {Record<string, () => Children>} */
  const dialogs = {
    menu: () => h(Dialog, { title: t("editor-menu.title"), close }, menu),
    new: () => h(NewDialog, { history, make: () => show("make"), close }),
    make: () => h(MakerDialog, { take, close }),
    details: () => h(DetailsDialog, { history, close }),
    join: () => h(JoinDialog, { history, close }),
    keys: () => h(KeysDialog, { history, close }),
    report: () => h(Dialog, { title: t("editor-check"), close }, text && h("p", null, text), report),
    drive: () => h(DriveDialog, { draft, file: text, drive, watch, close }),
    host: () => h(HostDialog, { file: text, close }),
    unread: () =>
      h(
        Dialog,
        { title: t("editor-unread"), close },
        h("p", { class: "fault", role: "alert" }, text),
        h("p", null, t("editor-unread.kept")),
      ),
  };
  const canvasNote =
    zoomed && hasTouch()
      ? h(ScrollNote, { tool, choose: setTool })
      : unfinished && h(MissingNote, { draft, close: () => setUnfinished(false) });
  const there = cursor ? describe(draft, cursor) : "";
  return h(
    "div",
    { class: "page editor" },
    h(
      Header,
      { title: titleOf(draft) },
      h("nav", { class: "row wide-only", "aria-label": t("editor-menu.title") }, menu),
      iconButton(zoomed ? "fit" : "plus", zoomed ? t("editor-zoom-out") : t("editor-zoom-in"), () =>
        setZoomed(!zoomed),
      ),
      iconButton("undo", t("editor-undo"), undo, { disabled: !history.canUndo }),
      iconButton("undo", t("editor-redo"), redo, { disabled: !history.canRedo, class: "square mirrored" }),
      iconButton("menu", t("editor-menu"), () => show("menu"), { class: "square narrow-only" }),
    ),
    h(StorageWarning, {
      drafts: history,
      noun: "draft",
      rescue: button(t("editor-save-as-file"), () => save(draft)),
    }),
    h(
      "main",
      { class: "workbench" },
      h(
        Canvas,
        {
          history,
          tool,
          settings,
          zoomed,
          cursor,
          point: setCursor,
          notes: notesOf(checking.check),
        },
        canvasNote,
      ),
      h(
        "p",
        { class: "unseen", "aria-live": "polite" },
        t("editor-status", { tool: toolName(tool), cell: there }),
      ),
      h(Palette, { tool, settings, choose: setTool }),
      h(ToolSettings, { tool, settings, change: setSettings, note: tool.stroke ? "" : there }),
      h("section", { class: "card wide-only", "aria-label": t("editor-check"), tabIndex: 0 }, report),
      h(
        "div",
        { class: "row actions" },
        button(summary(checking), () => show("report"), {
          class: `narrow-only ${checking.check?.faults.length ? "fault" : ""}`,
        }),
        button(t("editor-drive"), () => showIfPlayable("drive")),
        mainButton(t("editor-host"), () => showIfPlayable("host")),
      ),
    ),
    dialog.name && h("div", { key: dialog.name, class: "dialogs" }, dialogs[dialog.name]()),
  );
}
