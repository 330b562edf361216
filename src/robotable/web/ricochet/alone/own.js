// My own board: enter a position from the cardboard game, then get hints or the answer.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { button, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { StorageWarning } from "../../shell/draft-dialogs.js";
import { useDrafts } from "../../shell/drafts.js";
import { UNIT, headingOf, inside, sameCell } from "../../shell/grid.js";
import { Stage } from "../../shell/stage.js";
import { toastError } from "../../shell/toasts.js";
import { inSequence } from "../../shell/words.js";
import { Board, place } from "../board.js";
import { badgeOf, chipOf, taskOf } from "../pieces.js";
import { placed } from "../slide.js";
import { Answer } from "./answer.js";
import { openLinked, openOwn } from "./boards.js";
import { cellOf, cornerOf, toggledWall, withPiece } from "./draft.js";
import { Export } from "./export.js";
import { Loading, Page } from "./page.js";
import { SectionTools } from "./sections.js";
import { Share } from "./share.js";
import { PieceTools, WallTools } from "./tools.js";

const TABS = ["sections", "pieces", "walls"];
const EDGE = 0.28; // How near to a side, in cells, a mouse draws a wall.

/** @typedef {import("./draft.js").Draft} Draft */

/** Where a pointer is on the board, in cells. @param {MouseEvent} event */
function spot(event) {
  const svg = /** @type {SVGSVGElement} */ (document.querySelector(".board > svg"));
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  /** @type {Cell} */
  const cell = [Math.floor(x / UNIT), Math.floor(y / UNIT)];
  const [dx, dy] = [x / UNIT - cell[0] - 0.5, y / UNIT - cell[1] - 0.5];
  return { cell, side: Math.max(Math.abs(dx), Math.abs(dy)) > 0.5 - EDGE ? headingOf(dx, dy) : null };
}

/** @param {Draft} draft @param {Cell} cell */
const robotOn = ({ puzzle }, cell) => placed(puzzle.robots).find(([, at]) => sameCell(at, cell))?.[0];

/** Bands along its row and column, since a finger hides the cell itself. @param {Ricochet.Board} board @param {Cell} cell */
const mark = ({ width, height }, [x, y]) =>
  h(
    "g",
    { class: "crosshair" },
    h("path", { d: `M${(x + 0.5) * UNIT} 0v${height * UNIT}M0 ${(y + 0.5) * UNIT}h${width * UNIT}` }),
    h("rect", { x: x * UNIT + 12, y: y * UNIT + 12, width: UNIT - 24, height: UNIT - 24 }),
  );

/** What to do on a tab, and where its mark is. @param {string} tab @param {import("./draft.js").Piece} piece @param {Cell | undefined} marked */
function instructions(tab, piece, marked) {
  const help = t(`alone-tab-${tab}.help`, marked && place(marked));
  if (tab !== "pieces" || !marked) return help;
  const where =
    piece === "target"
      ? t("alone-tab-pieces.target-at", place(marked))
      : t("alone-tab-pieces.robot-at", { color: piece, ...place(marked) });
  return inSequence([where, help]);
}

/** @param {import("./boards.js").Opened & {sections: Ricochet.Section[], linked: boolean}} props */
function Editor({ sections, store, first, linked }) {
  const drafts = useDrafts(store, () => first, !linked);
  const { change: edit, undo } = drafts;
  const [tab, setTab] = useState(TABS[0]);
  const [piece, pick] = useState(/** @type {import("./draft.js").Piece} */ ("red"));
  const [pointed, point] = useState(/** @type {Cell} */ ([0, 0]));
  const [dialog, setDialog] = useState(/** @type {import("./sections.js").Opened} */ (null));
  const [solving, setSolving] = useState(false);
  const [link, setLink] = useState("");
  const [exporting, setExporting] = useState(false);
  // What a pointer holds: the piece, and the cell and the draft that it began with.
  const drag = useRef(/** @type {{piece: typeof piece, from: Cell, start: Draft} | null} */ (null));
  const draft = drafts.current();
  const { puzzle, destinations } = draft;
  /** @type {Cell} */
  const cursor = inside(puzzle, pointed) ? pointed : [0, 0];

  useKeys((key) => !solving && key === "Backspace" && (undo(), true));
  /** @param {(path: string) => void} use */
  const withLink =
    (use, page = "puzzle") =>
    () =>
      request("ricochet/read", { text: JSON.stringify(puzzle) }).then(
        ({ code }) => use(`/${page}/${code}`),
        toastError,
      );

  /** @param {MouseEvent} event */
  const onBoard = (event) =>
    /** @type {Element} */ (event.target).closest(".board") && inside(puzzle, spot(event).cell);
  /** @param {MouseEvent} event */
  const onClick = (event) =>
    tab === "sections" && onBoard(event) && setDialog(cornerOf(puzzle, spot(event).cell));
  /** @param {PointerEvent} event */
  const onPointerMove = (event) => {
    const held = drag.current;
    if (!held || !event.buttons) return;
    const { cell } = spot(event);
    if (!inside(puzzle, cell)) return;
    if (tab === "walls") return point(cell);
    // A tap on a robot puts the picked target under it, and a drag from there moves the robot instead.
    if (!sameCell(cell, held.from)) held.piece = robotOn(held.start, held.from) ?? held.piece;
    pick(held.piece);
    edit(withPiece(held.start, held.piece, cell), held); // One undo takes back the whole drag.
  };
  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    drag.current = null;
    const { cell, side } = spot(event);
    if (!onBoard(event) || tab === "sections") return;
    if (tab === "walls" && side && event.pointerType !== "touch") edit(toggledWall(draft, cell, side));
    drag.current = {
      piece: piece === "target" ? piece : (robotOn(draft, cell) ?? piece),
      from: cell,
      start: draft,
    };
    onPointerMove(event);
  };

  /** @param {Ricochet.Robots} [robots] */
  const back = (robots) => {
    setSolving(false);
    if (!robots) return;
    edit({ ...draft, puzzle: { ...puzzle, robots } });
    setTab("pieces");
    pick("target");
  };
  const chip = chipOf(puzzle, destinations);
  const marked = tab === "walls" ? cursor : tab === "pieces" ? cellOf(puzzle, piece) : undefined;
  const editor = () =>
    h(Stage, {
      game: "ricochet",
      phase: "editing",
      headline: taskOf(puzzle, chip),
      detail: instructions(tab, piece, marked),
      badge: badgeOf(chip),
      board: h(
        Board,
        { board: puzzle, destinations, scene: { chip, start: puzzle.robots, slides: [] } },
        marked && mark(puzzle, marked),
      ),
      roster: null,
      controls: [
        h(
          "div",
          { class: "row tabs" },
          TABS.map((each) =>
            button(t(`alone-tab-${each}`), () => setTab(each), { "aria-pressed": each === tab }),
          ),
        ),
        tab === "sections" && h(SectionTools, { drafts, sections, dialog, setDialog }),
        tab === "pieces" && h(PieceTools, { draft, edit, piece, pick }),
        tab === "walls" && h(WallTools, { draft, edit, cursor, point }),
        h(
          "div",
          { class: "row" },
          iconButton("undo", t("ricochet-undo"), undo, { disabled: !drafts.canUndo }),
          button(
            t("alone-board.play"),
            withLink((path) => location.assign(path)),
          ),
          mainButton(t("alone-board.solve"), () => setSolving(true)),
        ),
      ],
      gestures: { onClick, onPointerDown, onPointerMove },
    });
  return h(
    Page,
    {
      title: linked ? t("alone-board.linked") : t("alone-board"),
      tools: iconButton("link", t("alone-puzzle.link"), withLink(setLink)),
      links: [
        button(
          t("alone-print"),
          withLink((path) => location.assign(path), "sheet"),
        ),
        button(t("alone-export"), () => setExporting(true)),
        linked && h("a", { href: "/board" }, t("alone-board.go-to-own")),
      ],
    },
    h(StorageWarning, {
      drafts,
      noun: "board",
      rescue: button(t("alone-board.get-link"), withLink(setLink)),
    }),
    solving ? h(Answer, { draft, back }) : editor(),
    exporting && h(Export, { puzzle, close: () => setExporting(false) }),
    h(Share, {
      shared: link ? { title: t("alone-puzzle.link"), path: link } : null,
      close: () => setLink(""),
    }),
  );
}

/** @param {string} code */
async function open(code) {
  const sections = await request("ricochet/sections");
  return { sections, linked: Boolean(code), ...(code ? await openLinked(code) : openOwn(sections)) };
}

/** @param {{name: string}} props  a board code, or nothing for the board as it was left */
export const OwnBoardPage = ({ name }) =>
  h(Loading, { load: () => open(name), then: (props) => h(Editor, props) });
