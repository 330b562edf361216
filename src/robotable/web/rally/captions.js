// A scene in words. It says what the event says, and guesses no causes.
import { sameCell } from "../shell/grid.js";
import { counted, listed, namer } from "../shell/words.js";
import { driven, playedName } from "./captions-moves.js";
import { volley } from "./captions-volleys.js";
import { cardName } from "./cards.js";
import { deadly } from "./course.js";
import { ELEMENTS, elementsAt } from "./elements.js";
import { optionCard } from "./option-cards.js";
import { wrecked } from "./robots.js";

/** @typedef {{was: Rally.Figure, now: Rally.Figure}} Change */
/** @typedef {(seat: number) => string} Namer */

/** A move in an older log or replay does not say what stopped it, so only its pushes are told. @param {Rally.Beat} beat @param {Change[]} changes @param {Namer} name */
function pushes(beat, changes, name) {
  const pushed = changes.filter(({ was, now }) => now.seat !== beat.seat && !sameCell(was.at, now.at));
  if (pushed.length) return `, pushing ${listed(pushed.map(({ now }) => name(now.seat)))}`;
  return changes.length ? "" : ", without moving";
}

/** @param {Rally.Beat} beat @param {Change[]} changes @param {Namer} name @param {string[]} flags  those that it moved @param {Rally.Beat} [beatBefore] @returns {string} */
function deed(beat, changes, name, flags, beatBefore) {
  const who = name(beat.seat ?? -1);
  const option = beat.option ? optionCard(beat.option).name : "a face-down card";
  const card = beat.card ? cardName(beat.card) : "";
  /** @param {Change[]} some */
  const names = (some) => listed(some.map(({ now }) => name(now.seat)));
  const machine = ELEMENTS.find((element) => element.name === beat.type);
  if (machine?.caption)
    return machine.caption(listed([...changes.map(({ now }) => name(now.seat)), ...flags]));
  const played = playedName(beat, beatBefore);
  const effect = beat.drive ? driven(beat.drive, name) : pushes(beat, changes, name);
  const scores = changes
    .filter(({ was, now }) => now.flags > was.flags)
    .map(({ now }) => `${name(now.seat)} reaches flag ${now.flags}`);
  const targets = listed([...new Set(beat.hits.map((hit) => name(hit.target)))]);
  /** @type {Partial<Record<Rally.Beat["type"], string>>} */
  const deeds = {
    timed_out: `Time is up for ${who}`,
    programmed: "Everyone has programmed",
    announced: `${who} will be powered down next turn`,
    reveal: `Register ${beat.register}: cards up`,
    button: `${who} takes the Button`,
    declared: `${who} declares ${card}`,
    card: `${who}: ${played}${effect}`,
    flop_card: `${who}: ${played} from the flop${effect}`,
    trump_card: `${who} trumps with ${played}${effect}`,
    locks: `A register locks for ${names(changes)}`,
    touch: scores.length ? `${scores.join("! ")}!` : `A new re-entry point for ${names(changes)}`,
    repairs: `Repairs for ${names(changes)}`,
    woke: `${who} wakes up`,
    reentered: `${who} re-enters`,
    withdrew: `${who} has left the race`,
    restored: `${who} is back in the race`,
    option: scores.length
      ? `${scores[0]} with ${option}!`
      : `${who} uses ${option}${targets && ` on ${targets}`}`,
    option_drawn: `${who} draws ${option}`,
    option_lost: `${who} loses ${option}`,
    armour: `${who} gives up ${option} to stop a hit`,
    stored: `${who} keeps a card on ${option}`,
    copied: `${who} is made to copy ${card}${beat.drive?.options.length ? ` with ${played}` : ""}${effect}`,
    drove_on: `${who} drives on${effect}`,
    shoved: `${who}’s ${option} moves ${names(changes)}`,
    shove_blocked: `${option} cannot move ${who}`,
    shove_cancelled: `${option} cannot move ${who}`,
    scrambled: `${who}’s next card is scrambled`,
    controlled: `${who} is under Radio Control`,
    released: `${who} is free of Radio Control`,
    option_shown: `${who} shows ${option}`,
    rotated: `Heads: the board turns under ${who}`,
    tails: "Tails: the board stays as it is",
    jammed: "Heads, but the board jams",
    uncovered: "A pit opens again",
    flags_back: `Back to the start for ${listed(flags)}`,
    scrapped: "Every robot has seized up",
    capped: "That was the last turn",
  };
  return deeds[beat.type] ?? "";
}

/** @param {Change} change @param {Rally.Beat} beat @param {Rally.Course} course */
function mishap({ was, now }, beat, course) {
  if (!wrecked(was, now))
    return now.locked > was.locked ? `has ${counted(now.locked, "locked register")}` : "";
  const fates = elementsAt(course, now.at).map(({ element, entry }) => element.fate?.(entry, beat));
  const how = ["lasers", "rammed", "scrapped"].includes(beat.type)
    ? "is destroyed"
    : fates.find(Boolean) || "falls off the edge";
  return now.lives ? how : `${how}, and is out`;
}

/** @type {Partial<Record<Rally.Beat["type"], string>>} */
const REASONS = {
  shove_blocked: "A wall is in the way.",
  shove_cancelled: "Two robots would land on one cell, so both stay.",
  restored: "The robot re-enters at the end of the turn.",
  rotated: "Robots and flags stay where they are.",
  tails: "Each flag scored tosses a coin.",
  jammed: "Turning it would cut a robot off from a flag.",
  uncovered: "The re-entry point that covered it has moved on.",
  capped: "The robot furthest along wins.",
};

/** Flags can share a cell, so this is about the first one there that the robot still needs. @param {Rally.Figure} robot @param {Rally.Course} course @param {Namer} name @returns {[string, string]} */
function earlyFlag(robot, course, name) {
  const number =
    course.flags.findIndex((flag, index) => index >= robot.flags && sameCell(flag, robot.at)) + 1;
  const next = robot.flags + 1;
  return [
    `Flag ${number} does not count for ${name(robot.seat)} yet`,
    number === next
      ? "Only one flag counts in each register."
      : `Flags go in order, and flag ${next} comes first.`,
  ];
}

/** @param {Rally.Scene} scene @param {string[]} names @param {number | null} [viewer]  the seat whose hits are told first @returns {[string, string]} */
export function caption(
  { beat, beatBefore, before = [], robots, turn, register, declared, course, flagsBefore = [] },
  names,
  viewer,
) {
  if (!beat) return [`Turn ${turn}`, "The cards are dealt."];
  const name = namer(names);
  const where = `Turn ${turn}` + (register && beat.type !== "reveal" ? `, register ${register}` : "");
  const subject = robots.find((robot) => robot.seat === beat.seat);
  if (beat.type === "early_flag" && subject) return earlyFlag(subject, course, name);
  const changes = robots.flatMap((now, dock) => (now === before[dock] ? [] : [{ was: before[dock], now }]));
  const mishaps = beat.type === "withdrew" ? [] : changes.filter((change) => mishap(change, beat, course));
  const aside = () => {
    if (beat.type.startsWith("option") && beat.type !== "option_lost")
      return optionCard(beat.option).description;
    if (typeof beat.drive?.stopped_by === "number") return "A robot cannot be pushed through a wall.";
    if (beat.type !== "trump_card" || !declared?.card) return REASONS[beat.type] ?? where;
    return `It goes before ${name(declared.seat ?? -1)}’s ${cardName(declared.card)}.`;
  };
  const news = mishaps.map((change) => `${name(change.now.seat)} ${mishap(change, beat, course)}.`);
  if (beat.type === "lasers" || beat.type === "rammed") {
    const [title, detail] = volley(beat.hits, news, name, viewer);
    return [title, detail || where];
  }
  const moved = course.flags.flatMap((cell, index) =>
    flagsBefore[index] && !sameCell(cell, flagsBefore[index]) ? [{ cell, number: index + 1 }] : [],
  );
  news.push(...moved.filter(({ cell }) => deadly(course, cell)).map(({ number }) => `Flag ${number} falls.`));
  const flags = moved.map(({ number }) => `flag ${number}`);
  return [deed(beat, changes, name, flags, beatBefore), news.join(" ") || aside()];
}
