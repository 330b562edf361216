// Learning the game: watch an example, then try one.
import { h } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { button, mainButton } from "../../shell/controls.js";
import { icon } from "../../shell/icons.js";
import { useLessons } from "../../shell/lessons.js";
import { recall, remember } from "../../shell/preferences.js";
import { play } from "../../shell/sound.js";
import { Stage } from "../../shell/stage.js";
import { withCommas } from "../../shell/words.js";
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

/** The tasks that are begun and not done, by `savedAs`. @returns {Record<string, {slides: Ricochet.Slide[], bid: number, helped: boolean} | undefined>} */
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
    rosterLabel: t("alone-learn.lessons"),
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
  return h(BidQueue, { bids, names: [name, t("alone-bidder.rival")] });
}

/** @param {{lesson: Lesson, roster: Children, onward: () => void}} props */
function Example({ lesson: { id, example, rivalBid }, roster, onward }) {
  const { count, restart } = useSteps(example.route.length, CAPTION_MS);
  return stage(example.puzzle, example.route.slice(0, count), {
    phase: "example",
    headline: t(`alone-lesson-${id}`),
    detail: t("alone-example"),
    roster,
    controls: [
      rivalBid && bidQueue(rivalBid, example.route.length, t("alone-bidder.example")),
      h("p", { class: "caption", "aria-live": "polite" }, t(`alone-lesson-${id}.caption-${count}`)),
      h(
        "div",
        { class: "row" },
        button(t("alone-watch-again"), restart),
        mainButton(t("alone-example.onward"), onward),
      ),
    ],
  });
}

/** @param {{lesson: Lesson, roster: Children, passed: () => void, onward: Children}} props */
function Task({ lesson: { id, savedAs, task, rivalBid }, roster, passed, onward }) {
  const { puzzle, route } = task;
  const [resumed] = useState(() => attempts()[savedAs]);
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
    remember("lesson-attempts", { ...attempts(), [savedAs]: done ? undefined : { slides, bid, helped } });
  }, [slides, bid, helped]);
  const again = () => {
    scratch.reset();
    setBid(0);
  };
  const goal = goalOf(chipOf(puzzle, []));
  const help = button(t("alone-hint"), () => setHelped(true), { class: "vote", disabled: helped });
  const strayed = !sameRoute(slides, route.slice(0, slides.length));
  const moves = { route: withCommas(route.map(moveText)) };
  const answer = strayed ? t("alone-task.answer-from-start", moves) : t("alone-task.answer", moves);
  const tip = t(`alone-lesson-${id}.tip`);
  /** @param {string} phase @param {string} headline @param {Children} controls */
  const show = (phase, headline, controls) => {
    const detail = done
      ? ""
      : helped
        ? answer
        : bid
          ? t("alone-task.no-undo", { goal })
          : rivalBid
            ? t("alone-task.go-lower")
            : tip;
    return stage(puzzle, slides, { phase, headline, detail, roster, controls }, steering);
  };

  if (done) {
    const longer = slides.length > route.length;
    const text = longer
      ? t("alone-task.done-longer", { moves: slides.length, best: route.length })
      : t("alone-task.done", { moves: slides.length });
    return show("solved", text, [
      h(
        "p",
        { class: "verdict" },
        icon("check"),
        rivalBid ? t("alone-task.won-chip") : t("alone-task.praise"),
      ),
      h("div", { class: "row" }, button(t("alone-try-again"), again), onward),
    ]);
  }
  if (!rivalBid) {
    const controls = [h(MoveRow, { scratch }, help), steering?.pad];
    return show("trying", t("alone-task", { goal, moves: route.length }), controls);
  }
  if (failed) {
    return show("failed", t("alone-task.failed"), [
      h("p", { class: "caption" }, t("alone-task.rival-next")),
      h("div", { class: "row" }, help, mainButton(t("alone-task.bid-again"), again)),
    ]);
  }
  const queue = h("div", { class: "row queue" }, bidQueue(rivalBid, bid, t("alone-bidder.you")), help);
  if (bid)
    return show("demonstrating", t("ricochet-showing.own", { shown: slides.length, moves: bid }), [
      queue,
      steering?.pad,
    ]);
  const bids = Array.from({ length: rivalBid - 1 }, (_, index) =>
    button(index + 1, () => setBid(index + 1), {
      class: "primary",
      "aria-label": t("ricochet-bid", { moves: index + 1 }),
      "data-main": true,
    }),
  );
  return show("bidding", t("alone-task.bid", { goal }), [
    h("p", { class: "caption" }, tip),
    queue,
    h("div", { class: "row pad" }, bids),
  ]);
}

/** @param {{name: string}} props  the lesson's number, or nothing for the first that is not passed */
export function LearnPage({ name }) {
  const lessons = LESSONS.map(({ id }, at) => ({
    id: at,
    title: t(`alone-lesson-${id}`),
    path: `/learn/${at + 1}`,
  }));
  const { index, setIndex, list, pass } = useLessons("lessons", lessons, `/learn/${Number(name)}`);
  const [trying, setTrying] = useState(() => Boolean(attempts()[LESSONS[index].savedAs]));
  /** @param {number} to */
  const open = (to) => {
    setIndex(to);
    setTrying(false);
  };
  const lesson = LESSONS[index];
  const roster = list(open);
  const onward = LESSONS[index + 1]
    ? mainButton(t("alone-learn.next"), () => open(index + 1))
    : [
        h("a", { class: "button", href: "/" }, t("alone-learn.host")),
        h("a", { class: "button primary", href: "/alone", "data-main": true }, t("alone-learn.play")),
      ];
  return h(
    Page,
    { title: t("alone-learn") },
    trying
      ? h(Task, { key: index, lesson, roster, passed: pass, onward })
      : h(Example, { key: index, lesson, roster, onward: () => setTrying(true) }),
  );
}
