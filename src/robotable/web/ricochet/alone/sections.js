// The first step of entering a board: its four printed sections, a blank one, a code, or an earlier board.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { Dialog, button } from "../../shell/controls.js";
import { field, submitting } from "../../shell/forms.js";
import { UNIT } from "../../shell/grid.js";
import { floor, walls } from "../board.js";
import { PuzzleFileForm } from "../puzzle-file.js";
import { EarlierBoards } from "./boards.js";
import { PRINTED_SIDE, READING_ORDER, blank, withSection } from "./draft.js";

const CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"];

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
  const effect = fits ? t("alone-section.replaces") : t("alone-section.starts-new", { side: PRINTED_SIDE });
  const pictures = sections.map((section) =>
    button(sectionPicture(section, corner), () => choose(section.face), {
      "aria-label": t("alone-section", { face: section.face }),
      "aria-pressed": draft.faces?.[corner] === section.face,
    }),
  );
  return h(
    Dialog,
    { title: t(`alone-corner-${CORNERS[corner]}.section`), close },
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
    { title: t("alone-blank"), close },
    h(
      "form",
      { class: "stack", onSubmit },
      h(
        "div",
        { class: "row" },
        field(t("alone-blank.columns"), width, setWidth, side),
        field(t("alone-blank.rows"), height, setHeight, side),
      ),
      h("button", { class: "primary", "data-main": true }, t("alone-blank.clear")),
    ),
  );
}

/** @param {DialogProps} props */
function Paste({ drafts, close }) {
  /** @param {Ricochet.Listed[]} puzzles */
  const take = (puzzles) => {
    if (puzzles.length > 1) throw new Error(t("ricochet-file-several", { count: puzzles.length }));
    const [{ id, picture, ...sheet }] = puzzles;
    drafts.open(sheet);
    close();
  };
  return h(Dialog, { title: t("alone-paste"), close }, h(PuzzleFileForm, { take }));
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
      READING_ORDER.map((corner) => button(t(`alone-corner-${CORNERS[corner]}`), () => setDialog(corner))),
    ),
    h(
      "div",
      { class: "row tools" },
      button(t("alone-blank"), () => setDialog("blank")),
      button(t("alone-paste"), () => setDialog("paste")),
      drafts.earlier().length > 0 && button(t("alone-earlier"), () => setDialog("earlier")),
      button(t("ricochet-option-must-ricochet"), toggleRule, { "aria-pressed": puzzle.must_ricochet }),
    ),
    typeof dialog === "number" && h(Faces, { ...props, sections, corner: dialog }),
    dialog === "blank" && h(Blank, props),
    dialog === "paste" && h(Paste, props),
    dialog === "earlier" && h(EarlierBoards, props),
  ];
}
