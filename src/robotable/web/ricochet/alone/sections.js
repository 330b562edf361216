// The first step of entering a board: its four printed sections, a blank one, or a code.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { Dialog, button } from "../../shell/controls.js";
import { field, submitting } from "../../shell/forms.js";
import { UNIT } from "../../shell/grid.js";
import { capital } from "../../shell/words.js";
import { floor, walls } from "../board.js";
import { FIRST_FACES, assembled, blank } from "./draft.js";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
const READING_ORDER = [0, 1, 3, 2];

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{draft: Draft, edit: (draft: Draft) => void, close: () => void}} DialogProps */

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
function Faces({ draft, edit, close, sections, corner }) {
  const faces = draft.faces ?? FIRST_FACES;
  /** A section cannot lie in two corners, so the other corner gets the one that this had. @param {string} face */
  const choose = (face) => {
    const next = faces.map((other) => (other[0] === face[0] ? faces[corner] : other));
    edit(assembled(draft, sections, next.with(corner, face)));
    close();
  };
  const pictures = sections.map((section) =>
    button(sectionPicture(section, corner), () => choose(section.face), {
      "aria-label": `Section ${section.face}`,
      "aria-pressed": draft.faces?.[corner] === section.face,
    }),
  );
  return h(
    Dialog,
    { title: `The ${CORNERS[corner]} section`, close },
    h("div", { class: "faces" }, pictures),
  );
}

/** @param {DialogProps} props */
function Blank({ draft, edit, close }) {
  const [width, setWidth] = useState(String(draft.puzzle.width));
  const [height, setHeight] = useState(String(draft.puzzle.height));
  const onSubmit = submitting(async () => {
    edit(blank(draft, Number(width), Number(height)));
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
function Paste({ edit, close }) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const onSubmit = submitting(() =>
    request("ricochet/read", { text }).then(
      (sheet) => (edit(sheet), close()),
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

/** The corner in which a cell lies. @param {Ricochet.Board} board @param {Cell} cell */
export const cornerOf = ({ width, height }, [x, y]) =>
  READING_ORDER[+(x >= width / 2) + 2 * +(y >= height / 2)];

/** @typedef {number | "blank" | "paste" | null} Opened  a corner, or another dialog */

/**
 * @param {{draft: Draft, edit: (draft: Draft) => void, sections: Ricochet.Section[], dialog: Opened,
 *   setDialog: (dialog: Opened) => void}} props
 */
export function SectionTools({ draft, edit, sections, dialog, setDialog }) {
  const props = { draft, edit, close: () => setDialog(null) };
  const { puzzle } = draft;
  const toggleRule = () => edit({ ...draft, puzzle: { ...puzzle, must_ricochet: !puzzle.must_ricochet } });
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
      button("Must ricochet", toggleRule, { "aria-pressed": puzzle.must_ricochet }),
    ),
    h("p", { class: "keys" }, "Picking a section replaces any walls that you drew."),
    typeof dialog === "number" && h(Faces, { ...props, sections, corner: dialog }),
    dialog === "blank" && h(Blank, props),
    dialog === "paste" && h(Paste, props),
  ];
}
