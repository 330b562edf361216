// A player's own chip: trying routes, hints, and afterwards the table's hardest chip.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { Dialog, button, iconButton, mainButton, useKeys } from "../../shell/controls.js";
import { centre } from "../../shell/grid.js";
import { icon } from "../../shell/icons.js";
import { play } from "../../shell/sound.js";
import { listed } from "../../shell/words.js";
import { moveText } from "../pieces.js";
import { routeStatus, useRace } from "../race.js";
import { useScratch } from "../scratch.js";
import { movesOf, slidesOf, solved } from "../slide.js";
import { useSteering } from "../steering.js";
import { voteButton } from "../voting.js";
import { LevelRow } from "./levels.js";

const MOST_DOTS = 14;

/** A dot for each move of the shortest route, filled as moves are made. @param {Ricochet.Slide[]} slides @param {number} length */
const moveDots = (slides, length) =>
  h(
    "p",
    {
      class: "move-dots",
      role: "img",
      "aria-label": t("ladder-moves-made", { made: slides.length, length }),
    },
    slides.length > length || length > MOST_DOTS
      ? h("b", null, t("ladder-moves-made.short", { made: slides.length, length }))
      : Array.from({ length }, (_, index) => h("i", { class: slides[index]?.robot })),
  );

/** The hinted moves that the player has yet to make, as dotted lines. @param {Ricochet.Slide[]} hinted @param {number} made */
const hintTrails = (hinted, made) =>
  hinted
    .slice(made)
    .map(({ robot, path }, index) =>
      h(
        "g",
        { class: `hinted ${robot}` },
        h("polyline", { points: path.map(centre).join(" ") }),
        h(
          "g",
          { transform: `translate(${centre(path[path.length - 1])})` },
          h("circle", { r: 36 }),
          h("text", null, made + index + 1),
        ),
      ),
    );

/** @param {Ricochet.Turn["hints"]} hints @param {Ricochet.Slide[]} hinted */
function hintText({ robots }, hinted) {
  if (hinted.length) return t("ladder-hint.moves", { moves: listed(hinted.map(moveText), hinted.length) });
  const colors = robots.map((color) => t("ricochet-color", { color }));
  return t("ladder-hint.robots", { robots: listed(colors, colors.length), count: colors.length });
}

/** Whether one route is the beginning of the other. @param {Ricochet.Slide[]} a @param {Ricochet.Slide[]} b */
const agree = (a, b) => String(movesOf(a.slice(0, b.length))) === String(movesOf(b.slice(0, a.length)));

/** What takes the place of the steering once a route is found. @param {string} kind @param {string} title @param {string} text @param {Children} [next] */
const found = (kind, title, text, next) =>
  h(
    "div",
    { class: `found ${kind}`, key: title, "data-main": !next || undefined },
    icon(kind === "won" ? "star" : "again"),
    h("p", { role: "status" }, h("strong", null, title), text),
    next,
  );

/** The table's hardest chip, on a board of its own. Trying it keeps the round open. @param {Ricochet.Play} session @param {Ricochet.Ladder} ladder */
function useHardest(session, ladder) {
  const { puzzle, round, turn } = session.view;
  const [triedIn, setTriedIn] = useState(0);
  const chip = ladder.chips.find(({ moves }) => moves === ladder.hardest)?.chip ?? session.view.chip;
  const own = { ...puzzle, target: { at: chip.at, color: chip.color } };
  const scratch = useScratch(own, round, async (moves) => {
    if (await session.send({ type: "hardest_route", moves })) session.send({ type: "done" });
    else scratch.reset();
  });
  const begin = () => {
    setTriedIn(round);
    session.send({ type: "done", done: false });
  };
  return { ...scratch, chip, puzzle: own, begin, open: triedIn === round && Boolean(turn?.may_try_hardest) };
}

/**
 * What a player's screen shows of their chip, or null if they have none.
 * @param {Ricochet.Play} session @param {Ricochet.Ladder} ladder
 */
export function useTurn(session, ladder) {
  const { view, seat } = session;
  const { turn, round } = view;
  const race = useRace(session, Boolean(turn));
  const hardest = useHardest(session, ladder);
  const [dialog, setDialog] = useState(/** @type {{kind: "hint" | "level", round: number} | null} */ (null));
  const board = hardest.open ? hardest : { ...race, chip: view.chip, puzzle: view.puzzle };
  const length = hardest.open ? ladder.hardest : (turn?.moves ?? 0);
  const won = seat !== null && view.solved.includes(seat);
  const arrived = solved(board.puzzle, board.slides);
  const steerable = Boolean(turn) && !arrived && (hardest.open || !won);
  const steering = useSteering(board.puzzle, steerable ? board.move : null);
  useKeys((key) => steerable && key === "Backspace" && (board.undo(), true));
  useEffect(() => play(won ? "win" : undefined), [won, turn?.solved_hardest]);

  const hinted = hardest.open ? [] : slidesOf(view.puzzle, turn?.hints.moves ?? []);
  // A hinted move is one from the start, so a board that has gone another way is cleared for it.
  const [wanted, setWanted] = useState(0);
  useEffect(() => {
    if (wanted && wanted === turn?.hints.taken && !agree(hinted, race.slides)) race.reset();
  }, [wanted, turn?.hints.taken]);
  if (!turn || seat === null) return null;

  const { hints } = turn;
  const close = () => setDialog(null);
  const askHint = () => {
    close();
    setWanted(hints.taken + 1);
    session.send({ type: "hint", number: hints.taken + 1 });
  };
  const hintButton = button(
    t("ladder-hint"),
    hints.taken ? askHint : () => setDialog({ kind: "hint", round }),
    { class: "vote", disabled: !hints.left },
  );
  const shownDialog =
    dialog?.round === round &&
    (dialog.kind === "hint"
      ? h(
          Dialog,
          { title: t("ladder-hint"), close },
          h("p", null, t("ladder-hint.cost")),
          mainButton(t("ladder-hint.show"), askHint),
        )
      : h(
          Dialog,
          { title: t("ladder-start.change"), close },
          h(LevelRow, { session, seat: session.table.seats[seat] }),
        ));

  const outcome = () => {
    if (hardest.open) return found("won", t("ladder-hardest.found"), t("ladder-hardest.point"));
    if (!won && board.slides.length > length) {
      const again = mainButton(t("ladder-longer.again"), race.reset);
      return found(
        "longer",
        t("ladder-longer"),
        t("ladder-longer.text", { made: board.slides.length, length }),
        again,
      );
    }
    const text = hints.taken ? t("ladder-found.hinted") : t("ladder-found.climbs");
    const more = turn.may_try_hardest && !turn.solved_hardest;
    const next = more && mainButton(t("ladder-hardest.try"), hardest.begin);
    return found("won", t("ladder-found", { moves: length }), won ? text : "", next);
  };
  const note = () => {
    if (hardest.open) return t("ladder-hardest.help");
    if (won) return t("ladder-found.waiting");
    if (hints.taken) return hintText(hints, hinted);
    return view.route?.length && !arrived
      ? t("ladder-longer.counts", { made: view.route.length, length })
      : t("ladder-keep-trying");
  };
  const mayChoose = turn.may_choose_level && !board.slides.length;
  const routine = !mayChoose && !hardest.open && (won || !(hints.taken || (view.route?.length && !arrived)));
  const status = race.troubled
    ? routeStatus(race)
    : h(
        "div",
        {
          key: "route-status",
          class: `route-status row ${hints.taken && !won ? "unsent" : routine ? "routine" : ""}`,
        },
        h("p", { role: "status" }, note()),
        mayChoose &&
          button(t("ladder-start.change"), () => setDialog({ kind: "level", round }), { class: "vote" }),
      );
  const idle = !board.slides.length || (won && !hardest.open);
  const tools = h(
    "div",
    { class: "row queue" },
    moveDots(won && !hardest.open ? slidesOf(view.puzzle, view.route ?? []) : board.slides, length),
    iconButton("undo", t("ricochet-undo"), board.undo, { disabled: idle }),
    iconButton("again", t("ricochet-start-again", { moves: board.slides.length }), board.reset, {
      disabled: idle,
    }),
    !won && hintButton,
    (!won || !view.done.includes(seat)) && voteButton(session),
  );
  const slides = won && !hardest.open ? slidesOf(view.puzzle, view.route ?? []) : board.slides;
  return {
    scene: { chip: board.chip, start: view.puzzle.robots, slides },
    length,
    hardest: hardest.open,
    steering,
    overlay: !won && agree(hinted, slides) && hintTrails(hinted, slides.length),
    controls: [status, tools, steering?.pad ?? outcome(), shownDialog],
  };
}
