// Where one's own boards are kept. A board from a link has a place of its own, so that it replaces nothing.
import { h } from "preact";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog } from "../../shell/controls.js";
import { EarlierDrafts } from "../../shell/draft-dialogs.js";
import { DraftStore } from "../../shell/draft-store.js";
import { Board } from "../board.js";
import { chipOf } from "../pieces.js";
import { firstDraft, isDraft } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{store: DraftStore<Draft>, first: import("../../shell/draft-store.js").Version<Draft>}} Opened */

const SHELF = "board.shelf";
const own = new DraftStore("board", SHELF, isDraft);
const linked = new DraftStore("board.linked", SHELF, isDraft);

/** The position on one's own board, if one has been set up. */
export const ownPuzzle = () => own.peek()?.draft.puzzle ?? null;

/** @param {Ricochet.Section[]} sections @returns {Opened} */
export function openOwn(sections) {
  // What was made of a linked board moves to the earlier boards, where it can be found again.
  const changed = linked.peek();
  if (changed?.own) linked.keep({ ...changed, own: false });
  return { store: own, first: own.load() ?? { draft: firstDraft(sections), own: false } };
}

/** A link opens the board that it names, and a reload what has been made of it. @param {string} code @returns {Promise<Opened>} */
export async function openLinked(code) {
  const resumed = history.state === code && linked.peek()?.draft.code === code && linked.load();
  if (resumed) return { store: linked, first: resumed };
  const first = { draft: await request("ricochet/read", { text: code }), own: false };
  linked.keep(first);
  history.replaceState(first.draft.code, "", `/board/${first.draft.code}`);
  return { store: linked, first };
}

/** @param {Draft} draft */
function tile({ puzzle, destinations }) {
  const scene = { chip: chipOf(puzzle, destinations), start: puzzle.robots, slides: [] };
  return [
    h(Board, { board: puzzle, destinations, scene }),
    h("small", null, `${puzzle.width} × ${puzzle.height}`),
  ];
}

/** @param {{drafts: import("../../shell/drafts.js").Drafts<Draft>, close: () => void}} props */
export function EarlierBoards({ drafts, close }) {
  /** @param {Draft} draft */
  const choose = (draft) => {
    drafts.open(draft);
    close();
  };
  return h(
    Dialog,
    { title: t("alone-earlier"), close },
    h("p", { class: "quiet" }, t("alone-earlier.about")),
    h(EarlierDrafts, { drafts, noun: "board", tile, choose }),
  );
}
