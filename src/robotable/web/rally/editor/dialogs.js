// The dialogs that change the draft as a whole: a new start, its details, another board.
import { h } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../shell/api.js";
import { Dialog, OptionRow, button, iconButton, mainButton } from "../../shell/controls.js";
import { EarlierDrafts } from "../../shell/draft-dialogs.js";
import { field } from "../../shell/forms.js";
import { icon } from "../../shell/icons.js";
import { capital } from "../../shell/words.js";
import { picture, useCourse } from "../picture.js";
import { MAX_SIDE, blank, grown, joined, titleOf, turnedRight } from "./draft.js";
import { pickFile } from "./files.js";
import { playerRange } from "./report.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{history: import("./draft.js").History, close: () => void}} Props */

/** @type {[Direction, string][]} */
const SIDES = [
  ["N", "Top"],
  ["S", "Bottom"],
  ["W", "Left"],
  ["E", "Right"],
];

/** @param {Draft} draft @param {string} name */
const preview = (draft, name = titleOf(draft)) => [
  picture(draft),
  name,
  h("small", null, `${draft.width} × ${draft.height}`),
];

/** @param {Draft} draft @param {string} name @param {(draft: Draft) => void} choose */
const tile = (draft, name, choose) => button(preview(draft, name), () => choose(draft));

/** @param {{id: string, choose: (draft: Draft) => void}} props */
function CourseTile({ id, choose }) {
  const course = useCourse(id);
  return course && tile(course, course.name, choose);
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
    bays: all.filter(isBay).map((bay) => tile(bay, `${bay.docks.length} docks`, choose)),
    boards: all
      .filter((board) => !isBay(board))
      .map((board) => tile(board, board.name.split("-").map(capital).join(" "), choose)),
  };
}

/** @param {Props["history"]} drafts @param {(draft: Draft) => void} choose */
const earlier = (drafts, choose) => h(EarlierDrafts, { drafts, noun: "draft", tile: preview, choose });

/** @param {Props} props */
export function NewDialog({ history, close }) {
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
    { title: "Start from", close },
    h("p", { class: "quiet" }, "Your own work is kept. You will find it here, under earlier drafts."),
    gallery("Blank", [
      tile(blank(12, 12), "One board", choose),
      tile(blank(12, 16), "Board and bay", choose),
      tile(blank(24, 12), "Two boards", choose),
    ]),
    earlier(history, closing(history.open)),
    gallery(
      "Courses",
      courses.map(({ id }) => h(CourseTile, { key: id, id, choose })),
    ),
    gallery("Boards", useBoardTiles(choose).boards),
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
  /** @param {[Direction, string]} side */
  const stepper = ([side, name]) => {
    const [length, line] = "NS".includes(side) ? [draft.height, "row"] : [draft.width, "column"];
    const step = (/** @type {number} */ cells) => () => history.change(grown(history.current(), side, cells));
    const where = `${line} at the ${name.toLowerCase()}`;
    return h(
      "div",
      { class: "row" },
      iconButton("minus", `Remove a ${where}`, step(-1), { disabled: length === 1 }),
      h("span", null, name),
      iconButton("plus", `Add a ${where}`, step(1), { disabled: length === MAX_SIDE }),
    );
  };
  return h(
    Dialog,
    { title: "Details", close },
    text("name", "Name", 60),
    text("about", "A line about it", 200),
    h("h3", { "aria-live": "polite" }, `${draft.width} × ${draft.height}, ${playerRange(draft)}`),
    h("p", { class: "quiet" }, "Each dock seats one player."),
    picture(draft),
    h("div", { class: "steppers" }, SIDES.map(stepper)),
    h(
      "div",
      { class: "row" },
      button("Turn the course", () => history.change(turnedRight(history.current()))),
      mainButton("Done", close),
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
      { title: "Add a board", close },
      button("From a file…", () => pickFile(setBoard, setFault)),
      fault && h("p", { class: "fault", role: "alert" }, fault),
      gallery("Docking bays", bays),
      gallery("Boards", [...boards, tile(blank(12, 12), "Blank", setBoard)]),
      earlier(history, setBoard),
    );
  const whole = joined(history.current(), board, side);
  const fits = Math.max(whole.width, whole.height) <= MAX_SIDE;
  const add = () => {
    history.change(whole);
    close();
  };
  return h(
    Dialog,
    { title: "Add a board", close },
    fits
      ? picture(whole, "The course with the new board")
      : h("p", { class: "fault", role: "alert" }, `A course is at most ${MAX_SIDE} cells a side.`),
    h(OptionRow, {
      choice: { key: "side", label: "Side", help: "Where it joins your course.", values: SIDES },
      value: side,
      change: setSide,
    }),
    h(
      "div",
      { class: "row" },
      button([icon("back"), "Another"], () => setBoard(null)),
      button("Turn it", () => setBoard(turnedRight(board))),
      mainButton("Add it", add, { disabled: !fits, ref: focusOnce }),
    ),
  );
}

/** The tile that had the focus has gone. @param {HTMLElement | null} element */
const focusOnce = (element) => void element?.focus();

const KEYS = [
  ["A tool’s letter", "Take that tool"],
  ["T", "Turn the tool"],
  ["1 to 5", "Beams, or registers"],
  ["Arrows", "Move the cursor"],
  ["Space", "Paint there"],
  ["Shift + arrow", "Drag one cell; or put a wall, laser or pusher on that side"],
  ["Delete, right click", "Erase"],
  ["Z", "Zoom"],
  ["Ctrl + Z, Y", "Undo, redo"],
  ["Ctrl + S, O", "Save, open"],
];

/** @param {Props} props */
export const KeysDialog = ({ close }) =>
  h(
    Dialog,
    { title: "Keys", close },
    h(
      "dl",
      { class: "shortcuts" },
      KEYS.map(([keys, effect]) => [h("dt", null, keys), h("dd", null, effect)]),
    ),
  );
