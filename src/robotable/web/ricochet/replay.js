// A finished game: one moment of it, or each round beside its shortest route.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { ROBOTS } from "../shell/robot.js";
import { Stage } from "../shell/stage.js";
import { BidQueue } from "./bidding.js";
import { Board } from "./board.js";
import { Climbers, ClimbersStrip, chipMarks, replayedClimbers } from "./ladder/climbers.js";
import { badgeOf } from "./pieces.js";
import { Rounds } from "./rounds.js";
import { Standings } from "./standings.js";
import { after, caption } from "./story.js";
import { Strip } from "./strip.js";

/** @type {Partial<Record<Ricochet.Event["type"], number>>} */
const SECONDS = {
  round: 2,
  chips: 2,
  climbed: 2,
  bid: 0.8,
  demonstration: 1,
  slide: 0.6,
  failed: 1.2,
  result: 1.5,
  optimum: 2.5,
};

/** @param {Ricochet.Event} event */
export const secondsOf = (event) => SECONDS[event.type] ?? 0;

/** @param {{replay: ReplayFile, count: number, controls: Children}} props */
export function Replay({ replay, count, controls }) {
  const [listing, setListing] = useState(location.hash === "#rounds");
  /** @param {boolean} rounds */
  const list = (rounds) => {
    history.replaceState(null, "", rounds ? "#rounds" : location.pathname);
    setListing(rounds);
  };
  const { events, names, robots = [] } = replay;
  const played = events.some((event) => event.type === "result");
  if (listing && played) return h(Rounds, { replay, leave: () => list(false) });
  const { destinations, mode } = events[0];
  const board = events.slice(0, count).findLast((event) => event.type === "round")?.board ?? events[0].board;
  /** @type {import("./story.js").Story} */
  const blank = {
    mode,
    round: 0,
    chip: { at: [0, 0], color: "any", symbol: "vortex" },
    start: {},
    slides: [],
    bids: [],
    chips: names.map(() => 0),
    outcome: null,
  };
  /** @type {import("./story.js").Story} */
  const story = events.slice(0, count).reduce(after, blank);
  /** @type {number[]} */
  const seats = events.find((event) => event.type === "finished").standings;
  const lines = seats
    .map((seat) => ({ seat, name: names[seat], robot: robots[seat], chips: story.chips[seat] ?? 0 }))
    .sort((a, b) => b.chips - a.chips);
  const ladder = mode === "ladder";
  /** @param {number} seat */
  const robotOf = (seat) => robots[seat] ?? seat % ROBOTS.length;
  const climbers = ladder && replayedClimbers(lines, story, events, robotOf);
  return h(Stage, {
    game: ladder ? `ricochet ladder ${story.outcome ? "" : "watching"}` : "ricochet",
    phase: "replay",
    headline: caption(story, events[count - 1], names),
    detail: t("ricochet-round", { round: story.round }),
    badge: (!ladder || story.outcome) && badgeOf(story.chip),
    board: h(
      Board,
      { board, destinations: ladder ? [] : destinations, scene: story },
      chipMarks(story.dealt ?? [], robotOf),
    ),
    roster: climbers ? h(Climbers, { climbers }) : h(Standings, { lines }),
    strip: climbers ? h(ClimbersStrip, { climbers }) : h(Strip, { lines }),
    controls: [
      h(
        "div",
        { class: "row queue" },
        h(BidQueue, { bids: story.bids, names, robotOf, mode }),
        played && button(t("ricochet-rounds"), () => list(true), { class: "vote" }),
      ),
      controls,
    ],
  });
}
