// Events as a scene and a caption, for live playback and for replays. It knows no rules.
import { t } from "../shell/catalogues.js";
import { lastWord } from "../shell/finish.js";
import { namer } from "../shell/words.js";
import { longestText } from "./ladder/review.js";
import { goalOf } from "./pieces.js";
import { resultText } from "./review.js";

/**
 * @typedef {Ricochet.Scene & {mode: Ricochet.Mode, round: number, bids: Ricochet.Bid[], chips: number[], outcome: Ricochet.Outcome | null,
 *   dealt?: Ricochet.DealtChip[], climbed?: Wire.Ricochet.Climbed}} Story  `climbed` is of the last ladder round that ended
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
    case "chips":
      return { ...story, dealt: event.chips };
    case "climbed": {
      const winners = event.attempts.filter(({ won }) => won).map(({ seat }) => seat);
      return {
        ...story,
        climbed: event,
        chips: story.chips.map((count, seat) => count + +winners.includes(seat)),
      };
    }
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
      if (story.dealt) {
        const chip = story.dealt.find(({ seats }) => seats.includes(event.winner ?? -1))?.chip ?? story.chip;
        return { ...story, chip, slides: event.slides, bids: [], outcome: event, dealt: undefined };
      }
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
    case "bid": {
      const values = { name: name(event.seat), moves: event.moves, mode: story.mode };
      return typeof event.ahead_of === "number"
        ? t("ricochet-caption-bid.catch-up", { ...values, passed: name(event.ahead_of) })
        : t("ricochet-caption-bid", values);
    }
    case "demonstration":
      return t("ricochet-caption-demonstration", { name: name(event.seat), moves: event.moves });
    case "slide": {
      const { robot: color, direction } = event.slide;
      return t("ricochet-caption-slide", { number: story.slides.length, color, direction });
    }
    case "failed":
      return t("ricochet-caption-failed", { name: name(event.seat), why: event.why });
    case "chips":
      return t("ladder-caption.dealt");
    case "climbed":
      return t("ladder-solved", {
        solved: event.attempts.filter(({ won }) => won).length,
        players: event.attempts.length,
      });
    case "result":
      return story.mode === "ladder" ? longestText(event, name) : resultText(event, null, name);
    case "optimum": {
      const values = { round: event.round, moves: event.slides.length };
      if (event.status !== "optimal") return t("ricochet-shortest-route.unknown", values);
      return event.round === story.round
        ? t("ricochet-shortest-route", values)
        : t("ricochet-shortest-route.of-round", values);
    }
    case "finished":
      return lastWord(names, event);
    default:
      return story.mode === "ladder" ? t("ricochet-round", { round: story.round }) : goalOf(story.chip);
  }
}
