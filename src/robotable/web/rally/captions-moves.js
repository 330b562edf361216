// What came of a program card, as values for the captions of moves.
import { sameCell } from "../shell/grid.js";
import { listed } from "../shell/words.js";
import { cardName } from "./cards.js";
import { optionCard } from "./content.js";

/** @typedef {import("./captions.js").Change} Change */

/** By quarter turns clockwise. @type {Record<number, string>} */
const WAYS = { 0: "ahead", 1: "right", 2: "back", [-1]: "left" };

const CHANGE_MOVES = ["brakes", "fourth_gear", "reverse_gear", "crab_legs", "dual_processor"];

/** In an older log or replay, only the beat before a move names the option that changed it. @param {Rally.Beat} [beat] */
const justUsed = (beat) =>
  beat?.type === "option" && beat.option && CHANGE_MOVES.includes(beat.option) ? [beat.option] : [];

/** How the robot moved, if an option card made that differ from the program card's name. @param {Rally.Drive} drive */
function motionOf({ steps, cells, heading, turn, stopped_by, options }) {
  if (!options.length) return "usual";
  if (!steps) return turn ? "turn" : "still";
  return cells > 0 && stopped_by === null ? WAYS[heading] : "usual";
}

/** @param {Rally.Drive} drive @param {(seat: number) => string} name */
function result(drive, name) {
  const { steps, cells, turn, pushed, stopped_by } = drive;
  return {
    motion: motionOf(drive),
    cells,
    turn: WAYS[turn],
    lastTurn: WAYS[steps ? turn : 0],
    pushes: pushed.length,
    pushed: listed(pushed.map(name)),
    obstacle: typeof stopped_by === "number" ? "robot" : (stopped_by ?? "none"),
    blocker: typeof stopped_by === "number" ? name(stopped_by) : "",
  };
}

/** A move in an older log or replay does not say what stopped it, so only its pushes are told. @param {Rally.Beat} beat @param {Change[]} changes @param {(seat: number) => string} name */
function olderResult(beat, changes, name) {
  const pushed = changes.filter(({ was, now }) => now.seat !== beat.seat && !sameCell(was.at, now.at));
  return {
    motion: changes.length ? "usual" : "unmoved",
    lastTurn: WAYS[0],
    pushes: pushed.length,
    pushed: listed(pushed.map(({ now }) => name(now.seat))),
    obstacle: "none",
  };
}

/** @param {Rally.Beat} beat @param {Change[]} changes @param {(seat: number) => string} name @param {Rally.Beat} [beatBefore] */
export function moveValues(beat, changes, name, beatBefore) {
  const options = (beat.drive?.options ?? justUsed(beatBefore)).map((id) => optionCard(id).name);
  const card = beat.card ? cardName(beat.card) : "";
  return {
    card,
    priority: beat.card ?? 0,
    played: listed(options) || card,
    changes: beat.drive?.options.length ?? 0,
    ...(beat.drive ? result(beat.drive, name) : olderResult(beat, changes, name)),
  };
}
