// The dialogs that change the draft as a whole: a new start, its details, another board.
import { h } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog, OptionRow, button, iconButton, mainButton } from "../../shell/controls.js";
import { EarlierDrafts } from "../../shell/draft-dialogs.js";
import { field } from "../../shell/forms.js";
import { icon } from "../../shell/icons.js";
import { translatedCourse } from "../content.js";
import { pickFile } from "../course-files.js";
import { picture, useCourse } from "../picture.js";
import { MAX_SIDE, blank, grown, joined, titleOf, turnedRight } from "./draft.js";
import { opening } from "./files.js";
import { capacity } from "./report.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{history: import("./draft.js").History, close: () => void}} Props */

/** @type {Direction[]} */
const SIDES = ["N", "S", "W", "E"];

/** @param {Direction} side */
const sideName = (side) => t("editor-side", { side });

/** A board's name in a file, such as "two-words", as a title. @param {Draft} board */
const boardTitle = ({ name }) => t(`editor-board-name-${name}`);

/** @param {Draft} draft @param {string} name */
const preview = (draft, name = titleOf(draft)) => [
  picture(draft),
  name,
  h("small", null, t("editor-size", { width: draft.width, height: draft.height })),
];

/** @param {Draft} draft @param {string} name @param {(draft: Draft) => void} choose */
const tile = (draft, name, choose) => button(preview(draft, name), () => choose(draft));

/** @param {Draft} draft @param {(draft: Draft) => void} choose */
const namedTile = (draft, choose) => tile(draft, draft.name, choose);

/** @param {{id: string, choose: (draft: Draft) => void}} props */
function CourseTile({ id, choose }) {
  const course = useCourse(id);
  return course && namedTile(translatedCourse(id, course), choose);
}

/** @param {string} title @param {Children[]} tiles */
const gallery = (title, tiles) =>
  tiles.length > 0 && [h("h3", null, title), h("div", { class: "gallery" }, tiles)];

/** The shipped boards, under titles rather than the names that files use. @param {(draft: Draft) => void} choose */
function useBoardTiles(choose) {
  /** @type {Draft[]} */
  const all = useFetched("rally/boards") ?? [];
  const isBay = (/** @type {Draft} */ board) => board.docks.length > 0 && board.height < board.width;
  return {
    bays: all.filter(isBay).map((bay) => tile(bay, t("editor-docks", { docks: bay.docks.length }), choose)),
    boards: all
      .filter((board) => !isBay(board))
      .map((board) => namedTile({ ...board, name: boardTitle(board) }, choose)),
  };
}

/** @param {Props["history"]} drafts @param {(draft: Draft) => void} choose */
const earlier = (drafts, choose) => h(EarlierDrafts, { drafts, noun: "draft", tile: preview, choose });

/** @param {Props & {make: () => void}} props */
export function NewDialog({ history, make, close }) {
  /** @param {(draft: Draft) => void} open */
  const closing = (open) => (/** @type {Draft} */ draft) => {
    open(draft);
    close();
  };
  const choose = closing(history.startFrom);
  /** @type {{id: string}[]} */
  const courses = useFetched("rally/courses") ?? [];
  return h(
    Dialog,
    { title: t("editor-new-title"), close },
    h("p", { class: "quiet" }, t("editor-new-kept")),
    button(t("rally-maker"), make),
    gallery(t("editor-blank"), [
      tile(blank(12, 12), t("editor-new-one-board"), choose),
      tile(blank(12, 16), t("editor-new-board-and-bay"), choose),
      tile(blank(24, 12), t("editor-new-two-boards"), choose),
    ]),
    earlier(history, closing(history.open)),
    gallery(
      t("editor-courses"),
      courses.map(({ id }) => h(CourseTile, { key: id, id, choose })),
    ),
    gallery(t("editor-boards"), useBoardTiles(choose).boards),
  );
}

/** @param {Props} props */
export function DetailsDialog({ history, close }) {
  const draft = history.current();
  /** @param {"name" | "about"} key @param {string} label @param {number} maxLength */
  const text = (key, label, maxLength) =>
    field(label, draft[key], (value) => history.change({ ...history.current(), [key]: value }, key), {
      maxLength,
      required: false,
      autocomplete: "off",
    });
  /** @param {Direction} side */
  const stepper = (side) => {
    const length = "NS".includes(side) ? draft.height : draft.width;
    const step = (/** @type {number} */ cells) => () => history.change(grown(history.current(), side, cells));
    return h(
      "div",
      { class: "row" },
      iconButton("minus", t("editor-details-shrink", { side }), step(-1), { disabled: length === 1 }),
      h("span", null, sideName(side)),
      iconButton("plus", t("editor-details-grow", { side }), step(1), { disabled: length === MAX_SIDE }),
    );
  };
  return h(
    Dialog,
    { title: t("editor-details"), close },
    text("name", t("editor-details-name"), 60),
    text("about", t("editor-details-about"), 200),
    h("h3", { "aria-live": "polite" }, t("editor-capacity", capacity(draft))),
    h("p", { class: "quiet" }, t("editor-details-docks")),
    picture(draft),
    h("div", { class: "steppers" }, SIDES.map(stepper)),
    h(
      "div",
      { class: "row" },
      button(t("editor-details-turn"), () => history.change(turnedRight(history.current()))),
      mainButton(t("editor-details-done"), close),
    ),
  );
}

/** @param {Props} props */
export function JoinDialog({ history, close }) {
  const [board, setBoard] = useState(/** @type {Draft | null} */ (null));
  const [side, setSide] = useState(/** @type {Direction} */ ("S"));
  const [fault, setFault] = useState("");
  const { bays, boards } = useBoardTiles(setBoard);
  if (!board)
    return h(
      Dialog,
      { title: t("editor-join"), close },
      button(t("editor-join-file"), () => pickFile(opening(setBoard, setFault))),
      fault && h("p", { class: "fault", role: "alert" }, fault),
      gallery(t("editor-join-bays"), bays),
      gallery(t("editor-boards"), [...boards, tile(blank(12, 12), t("editor-blank"), setBoard)]),
      earlier(history, setBoard),
    );
  const whole = joined(history.current(), board, side);
  const fits = Math.max(whole.width, whole.height) <= MAX_SIDE;
  /** @type {[Direction, string][]} */
  const sides = SIDES.map((each) => [each, sideName(each)]);
  const add = () => {
    history.change(whole);
    close();
  };
  return h(
    Dialog,
    { title: t("editor-join"), close },
    fits
      ? picture(whole, t("editor-join-picture"))
      : h("p", { class: "fault", role: "alert" }, t("editor-join-too-large", { cells: MAX_SIDE })),
    h(OptionRow, {
      choice: {
        key: "side",
        label: t("editor-join-side"),
        help: t("editor-join-side.help"),
        values: sides,
      },
      value: side,
      change: setSide,
    }),
    h(
      "div",
      { class: "row" },
      button([icon("back"), t("editor-join-another")], () => setBoard(null)),
      button(t("editor-join-turn"), () => setBoard(turnedRight(board))),
      mainButton(t("editor-join-add"), add, { disabled: !fits, ref: focusOnce }),
    ),
  );
}

/** The tile that had the focus has gone. @param {HTMLElement | null} element */
const focusOnce = (element) => void element?.focus();

const SHORTCUTS = ["tool", "turn", "number", "move", "paint", "drag", "erase", "zoom", "undo", "file"];

/** @param {Props} props */
export const KeysDialog = ({ close }) =>
  h(
    Dialog,
    { title: t("editor-keys"), close },
    h(
      "dl",
      { class: "shortcuts" },
      SHORTCUTS.map((id) => [
        h("dt", null, t(`editor-shortcut-${id}.keys`)),
        h("dd", null, t(`editor-shortcut-${id}`)),
      ]),
    ),
  );
