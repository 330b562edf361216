// My own board: enter a position from the cardboard game, then get hints or the answer.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { button, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { UNIT, headingOf, inside, sameCell } from "../../shell/grid.js";
import { recall, remember } from "../../shell/preferences.js";
import { Stage } from "../../shell/stage.js";
import { toastError } from "../../shell/toasts.js";
import { capital } from "../../shell/words.js";
import { Board, place } from "../board.js";
import { badgeOf, chipOf, taskOf } from "../pieces.js";
import { placed } from "../slide.js";
import { Answer } from "./answer.js";
import { FIRST_DRAFT, FIRST_FACES, assembled, cellOf, toggledWall, withPiece } from "./draft.js";
import { Loading, Page, Share } from "./page.js";
import { SectionTools, cornerOf } from "./sections.js";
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

/** Bands along its row and column, since a finger hides the cell itself. @param {Ricochet.Board} board @param {Cell} cell */
const mark = ({ width, height }, [x, y]) =>
  h(
    "g",
    { class: "crosshair" },
    h("path", { d: `M${(x + 0.5) * UNIT} 0v${height * UNIT}M0 ${(y + 0.5) * UNIT}h${width * UNIT}` }),
    h("rect", { x: x * UNIT + 12, y: y * UNIT + 12, width: UNIT - 24, height: UNIT - 24 }),
  );

/** @param {{sections: Ricochet.Section[], drafts: Draft[]}} props  the last draft is on show, and undo leads to the others */
function Editor({ sections, drafts: first }) {
  const [drafts, setDrafts] = useState(first);
  const [tab, setTab] = useState(TABS[0]);
  const [piece, pick] = useState(/** @type {import("./draft.js").Piece} */ ("red"));
  const [pointed, point] = useState(/** @type {Cell} */ ([0, 0]));
  const [dialog, setDialog] = useState(/** @type {import("./sections.js").Opened} */ (null));
  const [solving, setSolving] = useState(false);
  const [link, setLink] = useState("");
  // The piece that a pointer holds, and the drafts from before, so that one undo takes back the whole drag.
  const drag = useRef(/** @type {{piece: typeof piece, before: Draft[]} | null} */ (null));
  const draft = drafts[drafts.length - 1];
  const { puzzle, destinations } = draft;
  /** @type {Cell} */
  const cursor = inside(puzzle, pointed) ? pointed : [0, 0];

  /** @param {Draft[]} next */
  const keep = (next) => {
    remember("board", next.at(-1));
    setDrafts(next);
  };
  /** @param {Draft} next */
  const edit = (next) => void (next !== draft && keep([...drafts, next]));
  const undo = () => drafts.length > 1 && keep(drafts.slice(0, -1));
  useKeys((key) => !solving && key === "Backspace" && (undo(), true));
  /** @param {(path: string) => void} use */
  const withLink = (use) => () =>
    request("ricochet/read", { text: JSON.stringify(puzzle) }).then(
      ({ code }) => use(`/puzzle/${code}`),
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
    if (!drag.current || !event.buttons) return;
    const { cell } = spot(event);
    if (!inside(puzzle, cell)) return;
    if (tab === "walls") return point(cell);
    const { piece, before } = drag.current;
    const start = before[before.length - 1];
    const next = withPiece(start, piece, cell);
    keep(next === start ? before : [...before, next]);
  };
  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    drag.current = null;
    const { cell, side } = spot(event);
    if (!onBoard(event) || tab === "sections") return;
    if (tab === "walls" && side && event.pointerType !== "touch") edit(toggledWall(draft, cell, side));
    const [robot] = placed(puzzle.robots).find(([, at]) => sameCell(at, cell)) ?? [];
    drag.current = { piece: robot ?? piece, before: drafts };
    if (tab === "pieces") pick(drag.current.piece);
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
  const where = marked ? `${capital(tab === "walls" ? "the mark" : piece)}: ${place(marked)}.` : "";
  const detail = {
    sections: "Tap a corner of the board to pick its section.",
    pieces: `${where} Tap or drag to place it.`,
    walls: `${where} Tap a cell, then a wall.`,
  }[tab];
  const editor = () =>
    h(Stage, {
      game: "ricochet",
      phase: "editing",
      headline: taskOf(puzzle, chip),
      detail,
      badge: badgeOf(chip),
      board: h(
        Board,
        { board: puzzle, destinations, scene: { chip, start: puzzle.robots, slides: [] }, edition: draft },
        marked && mark(puzzle, marked),
      ),
      roster: null,
      controls: [
        h(
          "div",
          { class: "row tabs" },
          TABS.map((each) => button(capital(each), () => setTab(each), { "aria-pressed": each === tab })),
        ),
        tab === "sections" && h(SectionTools, { draft, edit, sections, dialog, setDialog }),
        tab === "pieces" && h(PieceTools, { draft, edit, piece, pick }),
        tab === "walls" && h(WallTools, { draft, edit, cursor, point }),
        h(
          "div",
          { class: "row" },
          iconButton("undo", "Undo", undo, { disabled: drafts.length === 1 }),
          button(
            "Play with hints",
            withLink((path) => location.assign(path)),
          ),
          mainButton("Solve", () => setSolving(true)),
        ),
      ],
      gestures: { onClick, onPointerDown, onPointerMove },
    });
  return h(
    Page,
    { title: "My own board", tools: iconButton("link", "Link to this puzzle", withLink(setLink)) },
    solving ? h(Answer, { draft, back }) : editor(),
    link &&
      h(Share, { title: "Link to this puzzle", text: location.origin + link, close: () => setLink("") }),
  );
}

/** @param {string} code */
async function open(code) {
  const sections = await request("ricochet/sections");
  const drafts = [recall("board", assembled(FIRST_DRAFT, sections, FIRST_FACES))];
  if (code) drafts.push(await request("ricochet/read", { text: code }));
  remember("board", drafts.at(-1));
  history.replaceState(null, "", "/board");
  return { sections, drafts };
}

/** @param {{name: string}} props  a board code, or nothing for the board as it was left */
export const OwnBoardPage = ({ name }) =>
  h(Loading, { load: () => open(name), then: (props) => h(Editor, props) });
