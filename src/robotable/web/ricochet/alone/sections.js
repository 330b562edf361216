// The first step of entering a board: its four printed sections, a blank one, a code, or an earlier board.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { Dialog, button } from "../../shell/controls.js";
import { field, submitting } from "../../shell/forms.js";
import { UNIT } from "../../shell/grid.js";
import { capital } from "../../shell/words.js";
import { floor, walls } from "../board.js";
import { EarlierBoards } from "./boards.js";
import { PRINTED_SIDE, READING_ORDER, blank, withSection } from "./draft.js";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../shell/drafts.js").Drafts<Draft>} Drafts */
/** @typedef {{drafts: Drafts, close: () => void}} DialogProps */

/** @param {Ricochet.Section} section @param {number} corner */
function sectionPicture({ corners }, corner) {
  const { board, destinations } = corners[corner];
  const side = (board.width / 2) * UNIT;
  const [x, y] = [corner === 1 || corner === 2 ? side : 0, corner > 1 ? side : 0];
  return h(
    "svg",
    { class: "ricochet-board section", viewBox: `${x} ${y} ${side} ${side}`, "aria-hidden": true },
    floor(board, destinations),
    walls(board),
  );
}

/** @param {DialogProps & {sections: Ricochet.Section[], corner: number}} props */
function Faces({ drafts, close, sections, corner }) {
  const draft = drafts.current();
  const fits = draft.puzzle.width === PRINTED_SIDE && draft.puzzle.height === PRINTED_SIDE;
  /** @param {string} face */
  const choose = (face) => {
    if (fits) drafts.change(withSection(draft, sections, corner, face));
    else drafts.open(withSection(blank(draft, PRINTED_SIDE, PRINTED_SIDE), sections, corner, face));
    close();
  };
  const effect = fits
    ? "It replaces the walls in this corner only."
    : `It starts a new board of ${PRINTED_SIDE} × ${PRINTED_SIDE}. Your own work is kept under “Earlier boards”.`;
  const pictures = sections.map((section) =>
    button(sectionPicture(section, corner), () => choose(section.face), {
      "aria-label": `Section ${section.face}`,
      "aria-pressed": draft.faces?.[corner] === section.face,
    }),
  );
  return h(
    Dialog,
    { title: `The ${CORNERS[corner]} section`, close },
    h("p", { class: "quiet" }, effect),
    h("div", { class: "faces" }, pictures),
  );
}

/** @param {DialogProps} props */
function Blank({ drafts, close }) {
  const draft = drafts.current();
  const [width, setWidth] = useState(String(draft.puzzle.width));
  const [height, setHeight] = useState(String(draft.puzzle.height));
  const onSubmit = submitting(async () => {
    drafts.open(blank(draft, Number(width), Number(height)));
    close();
  });
  const side = { type: "number", min: 3, max: 32 };
  return h(
    Dialog,
    { title: "Blank board", close },
    h(
      "form",
      { class: "stack", onSubmit },
      h(
        "div",
        { class: "row" },
        field("Columns", width, setWidth, side),
        field("Rows", height, setHeight, side),
      ),
      h("button", { class: "primary", "data-main": true }, "Clear the board"),
    ),
  );
}

/** @param {DialogProps} props */
function Paste({ drafts, close }) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const onSubmit = submitting(() =>
    request("ricochet/read", { text }).then(
      (sheet) => (drafts.open(sheet), close()),
      (error) => setFault(error.message),
    ),
  );
  const onInput = (/** @type {Event} */ event) =>
    setText(/** @type {HTMLTextAreaElement} */ (event.currentTarget).value);
  return h(
    Dialog,
    { title: "Paste a code", close },
    h(
      "form",
      { class: "stack", onSubmit },
      h(
        "label",
        { class: "field" },
        "A board code, a link, a game ID, a drawing or JSON",
        h("textarea", { value: text, onInput, rows: 3, required: true, autofocus: true, spellcheck: false }),
      ),
      fault && h("p", { class: "fault", role: "alert" }, fault),
      h("button", { class: "primary", "data-main": true }, "Open"),
    ),
  );
}

/** @typedef {number | "blank" | "paste" | "earlier" | null} Opened  a corner, or another dialog */

/** @param {{drafts: Drafts, sections: Ricochet.Section[], dialog: Opened, setDialog: (dialog: Opened) => void}} props */
export function SectionTools({ drafts, sections, dialog, setDialog }) {
  const props = { drafts, close: () => setDialog(null) };
  const draft = drafts.current();
  const { puzzle } = draft;
  const toggleRule = () =>
    drafts.change({ ...draft, puzzle: { ...puzzle, must_ricochet: !puzzle.must_ricochet } });
  return [
    h(
      "div",
      { class: "row tools" },
      READING_ORDER.map((corner) => button(capital(CORNERS[corner]), () => setDialog(corner))),
    ),
    h(
      "div",
      { class: "row tools" },
      button("Blank board", () => setDialog("blank")),
      button("Paste a code", () => setDialog("paste")),
      drafts.earlier().length > 0 && button("Earlier boards", () => setDialog("earlier")),
      button("Must ricochet", toggleRule, { "aria-pressed": puzzle.must_ricochet }),
    ),
    typeof dialog === "number" && h(Faces, { ...props, sections, corner: dialog }),
    dialog === "blank" && h(Blank, props),
    dialog === "paste" && h(Paste, props),
    dialog === "earlier" && h(EarlierBoards, props),
  ];
}
