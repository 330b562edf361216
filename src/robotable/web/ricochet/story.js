// Events as a scene and a caption, for live playback and for replays. It knows no rules.
import { lastWord } from "../shell/finish.js";
import { COMPASS, capital, counted, namer } from "../shell/words.js";
import { goalOf } from "./pieces.js";
import { resultText } from "./review.js";

const FAILURES = {
  spent: "ran out of moves",
  gave_up: "gave up",
  too_slow: "ran out of time",
  away: "lost their connection, and did not come back in time",
  left: "left the table",
  over_par: "missed par: there is a shorter route",
};

/** @param {Extract<Ricochet.Event, {type: "failed"}>} event @param {(seat: number) => string} name */
export const failureText = ({ seat, why }, name) => `${name(seat)} ${FAILURES[why]}`;

/**
 * @typedef {Ricochet.Scene & {mode: Ricochet.Mode, round: number, bids: Ricochet.Bid[], chips: number[], outcome: Ricochet.Outcome | null}} Story
 */

/** @param {Story} story @param {Ricochet.Event} event @returns {Story} */
export function after(story, event) {
  /** @param {number} seat */
  const others = (seat) => story.bids.filter((bid) => bid.seat !== seat);
  switch (event.type) {
    case "round":
      return {
        ...story,
        round: event.round,
        chip: event.chip,
        start: event.robots,
        slides: [],
        bids: [],
        outcome: null,
      };
    case "bid": {
      const bids = others(event.seat);
      const next = bids.findIndex((bid) => bid.moves > event.moves || bid.seat === event.ahead_of);
      bids.splice(next < 0 ? bids.length : next, 0, event);
      return { ...story, bids };
    }
    case "demonstration":
      return { ...story, slides: [], bids: [event, ...others(event.seat)] };
    case "slide":
      return { ...story, slides: [...story.slides, event.slide] };
    case "failed":
      return { ...story, bids: others(event.seat) };
    case "result":
      return {
        ...story,
        slides: event.slides,
        bids: [],
        outcome: event,
        chips: story.chips.map((count, seat) => count + +(seat === event.winner)),
      };
    case "optimum":
      return event.round === story.round && event.slides.length ? { ...story, slides: event.slides } : story;
    default:
      return story;
  }
}

/** @param {Story} story  as it is after the event @param {Ricochet.Event} event @param {string[]} names */
export function caption(story, event, names) {
  const name = namer(names);
  switch (event.type) {
    case "bid":
      return (
        `${name(event.seat)} ${story.mode === "classic" ? "bids" : "finds a route of"} ${event.moves}` +
        (typeof event.ahead_of === "number"
          ? `, and with fewer chips goes before ${name(event.ahead_of)}`
          : "")
      );
    case "demonstration":
      return `${name(event.seat)} shows ${counted(event.moves, "move")}`;
    case "slide":
      return `Move ${story.slides.length}: ${capital(event.slide.robot)} ${COMPASS[event.slide.direction]}`;
    case "failed":
      return failureText(event, name);
    case "result":
      return resultText(event, null, name);
    case "optimum":
      if (event.status !== "optimal") return `No shortest route is known for round ${event.round}`;
      return `The shortest route${event.round === story.round ? "" : ` of round ${event.round}`}: ${counted(event.slides.length, "move")}`;
    case "finished":
      return lastWord(names, event);
    default:
      return goalOf(story.chip);
  }
}
