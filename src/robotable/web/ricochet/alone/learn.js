// Learning the game: watch an example, then try one.
import { h } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { button, mainButton } from "../../shell/controls.js";
import { icon } from "../../shell/icons.js";
import { useLessons } from "../../shell/lessons.js";
import { recall, remember } from "../../shell/preferences.js";
import { play } from "../../shell/sound.js";
import { Stage } from "../../shell/stage.js";
import { counted } from "../../shell/words.js";
import { BidQueue } from "../bidding.js";
import { Board } from "../board.js";
import { badgeOf, chipOf, goalOf, moveText } from "../pieces.js";
import { useScratch } from "../scratch.js";
import { solved } from "../slide.js";
import { useSteering } from "../steering.js";
import { sameRoute } from "./hints.js";
import { LESSONS } from "./lessons.js";
import { MoveRow, Page } from "./page.js";
import { useSteps } from "./steps.js";

const CAPTION_MS = 3500;

/** @typedef {import("./lessons.js").Lesson} Lesson */

/** The tasks that are begun and not done, by title. @returns {Record<string, {slides: Ricochet.Slide[], bid: number, helped: boolean} | undefined>} */
const attempts = () => recall("lesson-attempts", {});

/**
 * @param {Ricochet.Puzzle} puzzle @param {Ricochet.Slide[]} slides
 * @param {Omit<import("../../shell/stage.js").StageProps, "game" | "board">} props
 * @param {ReturnType<typeof useSteering>} [steering]
 */
function stage(puzzle, slides, props, steering) {
  const chip = chipOf(puzzle, []);
  const scene = { chip, start: puzzle.robots, slides };
  return h(Stage, {
    ...props,
    game: "ricochet",
    rosterLabel: "Lessons",
    badge: badgeOf(chip),
    board: h(Board, {
      board: puzzle,
      destinations: [],
      scene,
      picked: steering?.picked,
      pick: steering?.pick,
    }),
    gestures: steering?.gestures,
  });
}

/** @param {number} rival @param {number} own @param {string} name */
function bidQueue(rival, own, name) {
  const bids = [own, rival].flatMap((moves, seat) => (moves ? [{ seat, moves }] : []));
  return h(BidQueue, { bids, names: [name, "Bo"] });
}

/** @param {{lesson: Lesson, roster: Children, onward: () => void}} props */
function Example({ lesson: { title, example, captions, rivalBid }, roster, onward }) {
  const { count, restart } = useSteps(example.route.length, CAPTION_MS);
  return stage(example.puzzle, example.route.slice(0, count), {
    phase: "example",
    headline: title,
    detail: "Watch an example.",
    roster,
    controls: [
      rivalBid && bidQueue(rivalBid, example.route.length, "Ada"),
      h("p", { class: "caption", "aria-live": "polite" }, captions[count]),
      h("div", { class: "row" }, button("Watch again", restart), mainButton("Your turn", onward)),
    ],
  });
}

/** @param {{lesson: Lesson, roster: Children, passed: () => void, onward: Children}} props */
function Task({ lesson: { title, task, tip, rivalBid }, roster, passed, onward }) {
  const { puzzle, route } = task;
  const [resumed] = useState(() => attempts()[title]);
  const [bid, setBid] = useState(resumed?.bid ?? 0);
  const [helped, setHelped] = useState(resumed?.helped ?? false);
  const scratch = useScratch(puzzle, null, () => play("win"), resumed?.slides);
  const { slides } = scratch;
  const done = solved(puzzle, slides);
  const bidding = Boolean(rivalBid && !bid);
  const failed = !done && bid > 0 && slides.length >= bid;
  const steering = useSteering(puzzle, done || bidding || failed ? null : scratch.move);
  useEffect(() => void (done && passed()), [done]);
  useLayoutEffect(() => {
    remember("lesson-attempts", { ...attempts(), [title]: done ? undefined : { slides, bid, helped } });
  }, [slides, bid, helped]);
  const again = () => {
    scratch.reset();
    setBid(0);
  };
  const goal = goalOf(chipOf(puzzle, []));
  const help = button("Hint", () => setHelped(true), { class: "vote", disabled: helped });
  const strayed = !sameRoute(slides, route.slice(0, slides.length));
  const answer = `${strayed ? "From the start" : "One way"}: ${route.map(moveText).join(", ")}.`;
  /** @param {string} phase @param {string} headline @param {Children} controls */
  const show = (phase, headline, controls) => {
    const detail = done
      ? ""
      : helped
        ? answer
        : bid
          ? `${goal}. There is no undo.`
          : rivalBid
            ? "Bo has bid. Can you go lower?"
            : tip;
    return stage(puzzle, slides, { phase, headline, detail, roster, controls }, steering);
  };

  if (done) {
    const longer = slides.length > route.length;
    const text = longer
      ? `Done in ${slides.length}; ${route.length} is possible`
      : `Done in ${slides.length}!`;
    return show("solved", text, [
      h("p", { class: "verdict" }, icon("check"), rivalBid ? "The chip is yours" : "Well done"),
      h("div", { class: "row" }, button("Try again", again), onward),
    ]);
  }
  if (!rivalBid) {
    const controls = [h(MoveRow, { scratch }, help), steering?.pad];
    return show("trying", `${goal}, in ${counted(route.length, "move")}`, controls);
  }
  if (failed) {
    return show("failed", "Your moves are spent", [
      h("p", { class: "caption" }, "The robots go back, and Bo would show his route."),
      h("div", { class: "row" }, help, mainButton("Bid again", again)),
    ]);
  }
  const queue = h("div", { class: "row queue" }, bidQueue(rivalBid, bid, "You"), help);
  if (bid)
    return show("demonstrating", `Show your route: ${slides.length} of ${bid}`, [queue, steering?.pad]);
  const bids = Array.from({ length: rivalBid - 1 }, (_, index) =>
    button(index + 1, () => setBid(index + 1), {
      class: "primary",
      "aria-label": `Bid ${index + 1}`,
      "data-main": true,
    }),
  );
  return show("bidding", `${goal}. Your bid?`, [
    h("p", { class: "caption" }, tip),
    queue,
    h("div", { class: "row pad" }, bids),
  ]);
}

/** @param {{name: string}} props  the lesson's number, or nothing for the first that is not passed */
export function LearnPage({ name }) {
  const lessons = LESSONS.map(({ title }, id) => ({ id, title, path: `/learn/${id + 1}` }));
  const { index, setIndex, list, pass } = useLessons("lessons", lessons, `/learn/${Number(name)}`);
  const [trying, setTrying] = useState(() => Boolean(attempts()[LESSONS[index].title]));
  /** @param {number} to */
  const open = (to) => {
    setIndex(to);
    setTrying(false);
  };
  const lesson = LESSONS[index];
  const roster = list(open);
  const onward = LESSONS[index + 1]
    ? mainButton("Next lesson", () => open(index + 1))
    : [
        h("a", { class: "button", href: "/" }, "Host a table"),
        h("a", { class: "button primary", href: "/alone", "data-main": true }, "Play alone"),
      ];
  return h(
    Page,
    { title: "Learn Ricochet Robots" },
    trying
      ? h(Task, { key: index, lesson, roster, passed: pass, onward })
      : h(Example, { key: index, lesson, roster, onward: () => setTrying(true) }),
  );
}
