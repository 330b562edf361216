// What came of a program card, in words.
import { counted, listed } from "../shell/words.js";
import { cardName } from "./cards.js";
import { optionCard } from "./option-cards.js";

/** By quarter turns clockwise. @type {Record<number, string>} */
const WAYS = { 0: "ahead", 1: "to the right", 2: "back", [-1]: "to the left" };
/** @type {Record<number, string>} */
const TURNS = { 1: "a right turn", 2: "a U-turn", [-1]: "a left turn" };

const CHANGE_MOVES = ["brakes", "fourth_gear", "reverse_gear", "crab_legs", "dual_processor"];

/** In an older log or replay, only the beat before a move names the option that changed it. @param {Rally.Beat} [beat] */
const justUsed = (beat) =>
  beat?.type === "option" && beat.option && CHANGE_MOVES.includes(beat.option) ? [beat.option] : [];

/** The card, or the option cards that changed it, with its priority. @param {Rally.Beat} beat @param {Rally.Beat} [beatBefore] */
export function playedName({ card, drive }, beatBefore) {
  if (!card) return "";
  const options = (drive?.options ?? justUsed(beatBefore)).map((id) => optionCard(id).name);
  return `${listed(options) || cardName(card)} (${card})`;
}

/** What a card's name leaves unsaid, as clauses to put after it. @param {Rally.Drive} drive @param {(seat: number) => string} name */
export function driven({ steps, cells, heading, turn, pushed, stopped_by, options }, name) {
  const changed = options.length > 0;
  const obstacle = stopped_by === "wall" ? "a wall" : stopped_by !== null && name(stopped_by);
  const way = cells ? ` after ${counted(cells, "cell")}` : "";
  const clauses = [
    changed && !steps && (turn ? `only ${TURNS[turn]}` : "standing still"),
    changed && cells > 0 && !obstacle && `${counted(cells, "cell")} ${WAYS[heading]}`,
    pushed.length > 0 && `pushing ${listed(pushed.map(name))}`,
    obstacle && `stopped by ${obstacle}${way}`,
    steps > 0 && turn !== 0 && `then ${TURNS[turn]}`,
  ];
  return clauses.map((clause) => (clause ? `, ${clause}` : "")).join("");
}
