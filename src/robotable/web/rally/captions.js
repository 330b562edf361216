// A scene in words.
import { sameCell } from "../shell/grid.js";
import { counted, listed, namer } from "../shell/words.js";
import { cardName } from "./cards.js";
import { deadly } from "./course.js";
import { optionCard } from "./option-cards.js";
import { wrecked } from "./robots.js";

/** @typedef {{was: Rally.Figure, now: Rally.Figure}} Change */

/** @param {Rally.Beat} beat @param {Change[]} changes @param {(seat: number) => string} name @param {string[]} flags  those that it moved @returns {string} */
function deed(beat, changes, name, flags) {
  const who = name(beat.seat ?? -1);
  const option = beat.option ? optionCard(beat.option).name : "a face-down card";
  const card = beat.card ? cardName(beat.card) : "";
  /** @param {Change[]} some */
  const names = (some) => listed(some.map(({ now }) => name(now.seat)));
  const carried = listed([...changes.map(({ now }) => name(now.seat)), ...flags]);
  const own = changes.find(({ now }) => now.seat === beat.seat);
  const pushed = changes.filter((change) => change !== own);
  const effect = pushed.length ? `, pushing ${names(pushed)}` : own ? "" : ", into a wall";
  const scorers = changes.filter(({ was, now }) => now.flags > was.flags);
  const hits = changes.map(({ was, now }) => {
    const shooters = beat.hits
      .filter((hit) => hit.target === now.seat)
      .map((hit) => (hit.shooter === null ? "a laser" : name(hit.shooter)));
    return changes.length > 2
      ? name(now.seat)
      : `${name(now.seat)} takes ${now.damage - was.damage} damage from ${listed(shooters)}`;
  });
  /** @type {Record<Rally.Beat["type"], string>} */
  const deeds = {
    timed_out: `Time is up for ${who}`,
    programmed: "Everyone has programmed",
    announced: `${who} will be powered down next turn`,
    reveal: `Register ${beat.register}: cards up`,
    button: `${who} takes the Button`,
    declared: `${who} declares ${card}`,
    card: `${who}: ${card}${effect}`,
    flop_card: `${who}: ${card} from the flop${effect}`,
    trump_card: `${who} trumps with ${card}${effect}`,
    express: `Express belts carry ${carried}`,
    belts: `Belts carry ${carried}`,
    pushers: `Pushers shove ${names(changes)}`,
    gears: `Gears turn ${names(changes)}`,
    lasers: changes.length > 2 ? `Lasers hit ${listed(hits, 4)}` : hits.join("; "),
    locks: `A register locks for ${names(changes)}`,
    touch: scorers.length
      ? scorers.map(({ now }) => `${name(now.seat)} reaches flag ${now.flags}!`).join(" ")
      : `A new re-entry point for ${names(changes)}`,
    early_flag: "",
    cleared: "",
    repairs: `Repairs for ${names(changes)}`,
    woke: `${who} wakes up`,
    reentered: `${who} re-enters`,
    withdrew: `${who} has left the race`,
    restored: `${who} is back in the race`,
    option: `${who} uses ${option}${beat.hits.length ? ` on ${listed([...new Set(beat.hits.map((hit) => name(hit.target)))])}` : ""}`,
    option_drawn: `${who} draws ${option}`,
    option_lost: `${who} loses ${option}`,
    armour: `${who} gives up ${option} to stop a hit`,
    stored: `${who} keeps a card on ${option}`,
    copied: `${who} is made to copy ${card}${effect}`,
    drove_on: `${who} drives on${effect}`,
    rammed: `${names(changes)} rammed`,
    shoved: `${option} moves ${names(changes)}`,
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
  const how =
    now.damage > was.damage || beat.type === "scrapped"
      ? "is destroyed"
      : course.pits.some((pit) => sameCell(pit, now.at))
        ? "falls into a pit"
        : "falls off the edge";
  return now.lives ? how : `${how}, and is out`;
}

/** @type {Partial<Record<Rally.Beat["type"], string>>} */
const REASONS = {
  rotated: "Robots and flags stay where they are.",
  tails: "Each flag scored tosses a coin.",
  jammed: "Turning it would cut a robot off from a flag.",
  uncovered: "The re-entry point that covered it has moved on.",
  capped: "The robot furthest along wins.",
};

/** @param {Rally.Scene} scene @param {string[]} names @returns {[string, string]} */
export function caption(
  { beat, before = [], robots, turn, register, declared, course, flagsBefore = [] },
  names,
) {
  if (!beat) return [`Turn ${turn}`, "The cards are dealt."];
  const name = namer(names);
  const where = `Turn ${turn}` + (register && beat.type !== "reveal" ? `, register ${register}` : "");
  const subject = robots.find((robot) => robot.seat === beat.seat);
  if (beat.type === "early_flag" && subject) {
    const number = course.flags.findIndex((flag) => sameCell(flag, subject.at)) + 1;
    return [
      `Flag ${number} does not count for ${name(subject.seat)} yet`,
      `Flags go in order, and flag ${subject.flags + 1} comes first.`,
    ];
  }
  const changes = robots.flatMap((now, dock) => (now === before[dock] ? [] : [{ was: before[dock], now }]));
  const mishaps = beat.type === "withdrew" ? [] : changes.filter((change) => mishap(change, beat, course));
  const aside = () => {
    if (beat.type.startsWith("option") && beat.type !== "option_lost")
      return optionCard(beat.option).description;
    if (beat.type !== "trump_card" || !declared?.card) return REASONS[beat.type] ?? where;
    return `It goes before ${name(declared.seat ?? -1)}’s ${cardName(declared.card)}.`;
  };
  const news = mishaps.map((change) => `${name(change.now.seat)} ${mishap(change, beat, course)}.`);
  const moved = course.flags.flatMap((cell, index) =>
    flagsBefore[index] && !sameCell(cell, flagsBefore[index]) ? [{ cell, number: index + 1 }] : [],
  );
  news.push(...moved.filter(({ cell }) => deadly(course, cell)).map(({ number }) => `Flag ${number} falls.`));
  const flags = moved.map(({ number }) => `flag ${number}`);
  return [deed(beat, changes, name, flags), news.join(" ") || aside()];
}
