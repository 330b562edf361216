// After a ladder round: how one's level has moved, one's own routes, and the table's longest.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { button } from "../../shell/controls.js";
import { avatar } from "../../shell/robot.js";
import { namesOf } from "../../shell/session.js";
import { namer } from "../../shell/words.js";
import { destinationShape, picture } from "../pieces.js";
import { useRoutePlayer } from "../review.js";
import { slidesOf } from "../slide.js";
import { roundPuzzle, useWays, waysButton, waysNote } from "../ways.js";

const RUNGS_SHOWN = 5;
const LOWEST_LEVEL = 2;

/** @param {Ricochet.Outcome} outcome @param {(seat: number) => string} name */
export const longestText = ({ winner, slides }, name) =>
  winner === null
    ? t("ladder-longest.none")
    : t("ladder-longest", { name: name(winner), moves: slides.length });

/** @param {Ricochet.Attempt} attempt */
export const attemptText = ({ won, moves, length }) =>
  won
    ? t("ladder-result.won", { moves: length })
    : moves
      ? t("ladder-result.longer", { made: moves, length })
      : t("ladder-result.none", { moves: length });

/** @param {Ricochet.Attempt} attempt */
export function levelText({ level, level_before: before, hints, won }) {
  if (level !== before)
    return level > before ? t("ladder-step.up", { level }) : t("ladder-step.down", { level });
  return won && hints ? t("ladder-step.hinted", { level }) : t("ladder-step.same", { level });
}

/** The player's robot, stepping from its old rung to its new one. @param {Ricochet.Attempt} attempt @param {number} robot */
function levelCard(attempt, robot) {
  const first = Math.max(LOWEST_LEVEL, attempt.level_before - Math.floor(RUNGS_SHOWN / 2));
  const style = { "--from": String(attempt.level_before - first), "--to": String(attempt.level - first) };
  return h(
    "div",
    { class: `level-card ${attempt.won ? "won" : ""}` },
    h(
      "div",
      { class: "steps", style, "aria-hidden": true },
      Array.from({ length: RUNGS_SHOWN }, (_, step) =>
        h("i", { style: { "--step": String(step) } }, first + step),
      ),
      avatar(robot),
    ),
    h("p", null, h("strong", null, levelText(attempt)), attempt.solved_hardest && t("ladder-hardest.scored")),
  );
}

/**
 * The routes of the round that has ended, or null during a round. A player who missed their shortest sees it first.
 * @param {Ricochet.Play} session @param {Ricochet.Ladder} ladder
 */
export function useLadderReview(session, ladder) {
  const { view, seat, table } = session;
  const { review } = view;
  const result = view.phase === "bidding" ? null : view.result;
  const attempt = ladder.attempts.find((each) => each.seat === seat);
  const start = { ...view.puzzle, robots: result?.start ?? {} };
  const ways = useWays(result && roundPuzzle(view.puzzle, result.start, review?.chip ?? result.chip));
  const routes = {
    own: slidesOf(start, review?.route ?? []),
    shortest: ways.slides ?? slidesOf(start, review?.shortest ?? []),
    longest: result?.winner === null ? (result.optimum?.slides ?? []) : (result?.slides ?? []),
  };
  const missed = attempt && !attempt.won;
  const hasLongest = result?.winner !== null || !review;
  const order = /** @type {(keyof typeof routes)[]} */ (
    [missed && "shortest", hasLongest && "longest"].filter(Boolean)
  );
  const player = useRoutePlayer(result?.round, routes, order);
  if (!result) return null;

  const name = namer(namesOf(session));
  /** @param {keyof typeof routes} which */
  const chipOf = (which) => (which === "longest" || !review ? result.chip : review.chip);
  /** @param {keyof typeof routes} which @param {string} label */
  const tab = (which, label) =>
    button(
      [
        picture(destinationShape(chipOf(which))),
        h(
          "span",
          null,
          h("bdi", null, label),
          (which === "shortest" && ways.several && waysNote(ways)) ||
            h("small", null, t("ricochet-moves", { moves: routes[which].length })),
        ),
      ],
      () => {
        if (which === "shortest") ways.next();
        player.watch(which);
      },
      { key: which, "aria-pressed": player.which === which, title: t("ricochet-watch-route") },
    );
  const finder = result.winner === null ? null : table.seats[result.winner];
  const tabs = h(
    "div",
    { class: "route-tabs row" },
    routes.own.length > 0 && result.winner !== seat && tab("own", t("ladder-route.own")),
    (missed || ways.several) && tab("shortest", t("ricochet-shortest")),
    finder && tab("longest", finder.seat === seat ? t("ladder-route.own") : finder.name),
  );
  const showsLongest = player.which === "longest";
  return {
    scene: { chip: chipOf(player.which), start: result.start, slides: player.slides },
    title: attempt ? attemptText(attempt) : longestText(result, name),
    aside:
      attempt && finder && showsLongest
        ? t("ladder-longest.aside", { name: name(finder.seat), moves: result.slides.length })
        : "",
    attempt,
    controls:
      attempt && seat !== null
        ? [levelCard(attempt, table.seats[seat].robot), tabs]
        : [
            finder &&
              h(
                "p",
                { class: "finder" },
                avatar(finder.robot),
                h("bdi", null, finder.name),
                h(
                  "span",
                  null,
                  t("ladder-moves-made.shown", { made: player.slides.length, length: result.slides.length }),
                ),
              ),
            waysButton(ways, () => player.watch("shortest")),
          ],
  };
}
