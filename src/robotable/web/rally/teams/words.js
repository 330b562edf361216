// What is said of a team game or SuperBot: in the headline, in captions, and when a cell is tapped.
import { hasMessage, t } from "../../shell/catalogues.js";
import { hyphenated } from "../../shell/server-words.js";
import { inSequence, listed } from "../../shell/words.js";
import { courseName } from "../content.js";
import { teamName } from "./emblems.js";
import { flagsInOrder, gameName, gameOf, isCapture } from "./games.js";
import { enemyOf, holderOf, inArea, ownerOf, scoreOf, superbotOf, teamOf, teamsIn } from "./state.js";

/** @typedef {(seat: number) => string} Namer */

/** @param {Rally.Figure} figure */
const sides = (figure) => ({ team: teamName(teamOf(figure) ?? 0), enemy: teamName(enemyOf(figure)) });

/** @param {Rally.View} view @param {Rally.Figure} figure @param {Namer} name */
function captureGoal({ ghost, homes, robots }, figure, name) {
  const [end, home] = [ghost.at(-1), figure.role?.home ?? 0];
  if (end?.flags && inArea(homes[home].board, end.at)) return t("rally-goal-capture.wins");
  if (figure.flags) return t("rally-goal-capture.carry");
  if (end?.flags) return t("rally-goal-capture.takes");
  const [thief, carrier] = [holderOf(robots, home), holderOf(robots, 1 - home)];
  if (thief) return t("rally-goal-capture.stop", { name: name(thief.seat) });
  if (carrier) return t("rally-goal-capture.guard", { name: name(carrier.seat) });
  return t("rally-goal-capture", sides(figure));
}

/** What a player is programming for, or null if that is simply their next flag. @param {Rally.View} view @param {Rally.Figure} figure @param {Namer} name */
export function goal(view, figure, name) {
  const scores = (view.ghost.at(-1)?.flags ?? 0) > figure.flags;
  const flag = figure.flags + 1;
  switch (gameOf(view.variants)) {
    case "tandem":
      return scores ? null : t("rally-goal-tandem", { flag });
    case "capture_the_flag":
      return captureGoal(view, figure, name);
    case "toggle_boggle": {
      const owned = scoreOf(view, teamsIn(view.robots)[teamOf(figure) ?? 0]);
      return scores
        ? t("rally-goal-toggle.claims")
        : t("rally-goal-toggle", { count: view.course.flags.length - owned });
    }
    case "war_zone":
      return t("rally-goal-war", {
        ...sides(figure),
        lives: scoreOf(view, teamsIn(view.robots)[enemyOf(figure)]),
      });
    case "superbot": {
      const { seat } = superbotOf(view.robots) ?? figure;
      if (seat !== figure.seat) return t("rally-goal-superbot.hunt", { name: name(seat) });
      return scores ? null : t("rally-goal-superbot", { flag });
    }
  }
  return null;
}

/** A warning, so that one player can help another. @param {Rally.View} view @param {Namer} name */
export function mateInDanger({ team_ghosts = [], awaited }, name) {
  const mate = team_ghosts.find(({ seat, ghost }) => awaited.includes(seat) && ghost.at(-1)?.destroyed);
  return mate && t("rally-mate-fatal", { name: name(mate.seat), register: mate.ghost.at(-1)?.register ?? 0 });
}

/** Where the game stands, for those who are not programming. Null in a race. @param {Rally.View} view @param {Namer} name */
export function standing(view, name) {
  const { robots, variants } = view;
  const [game, superbot] = [gameOf(variants), superbotOf(robots)];
  if (superbot) return t("rally-standing-superbot", { name: name(superbot.seat), flag: superbot.flags + 1 });
  if (game === "race") return null;
  const carriers = robots.filter(({ flags }) => flags).map(({ seat }) => name(seat));
  if (game === "capture_the_flag")
    return t("rally-standing-capture", { names: listed(carriers), count: carriers.length });
  const scores = teamsIn(robots).map((team) => scoreOf(view, team));
  const best = Math.max(...scores);
  const leaders = scores.flatMap((score, team) => (score === best ? [teamName(team)] : []));
  if (leaders.length === scores.length) return t("rally-standing-level", { game });
  return t("rally-standing-lead", { game, teams: listed(leaders), score: best });
}

/** The headline when a team game is over. @param {Rally.View} view @param {Namer} name @returns {[string, string]} */
export function ending({ robots, variants, turn, course, winners }, name) {
  const decided =
    robots.some(({ place }) => place) ||
    (gameOf(variants) === "war_zone" && teamsIn(robots).some((team) => team.every(({ lives }) => !lives)));
  const values = { game: gameName(gameOf(variants)), course: courseName(course), turns: turn };
  const names = listed([...winners].sort((a, b) => a - b).map(name), 4);
  return [
    winners.length ? t("rally-team-ending.winners", { names }) : t("rally-team-ending"),
    winners.length && !decided
      ? t("rally-team-ending.capped", values)
      : t("rally-team-ending.length", values),
  ];
}

/** A touch that scores for a whole team, or wins for it. @param {Rally.Scene} scene @returns {string | null} */
function teamTouch({ robots, before = [], variants }) {
  const game = gameOf(variants);
  const winner = robots.find(({ place }, dock) => place && !before[dock]?.place);
  if (game === "toggle_boggle" && winner) return t("rally-team-owns-all", sides(winner));
  if (game !== "tandem") return null;
  const scorers = robots.filter(({ flags }, dock) => flags > before[dock]?.flags);
  const sentences = scorers.map((robot) => t("rally-team-reaches", { ...sides(robot), flag: robot.flags }));
  return sentences.length ? inSequence([...new Set(sentences)]) : null;
}

/**
 * Null for a beat that reads as it does in a race.
 * @param {Rally.Scene} scene @param {Rally.Beat} beat @param {Namer} name @param {string} where
 * @returns {[string, string] | null}
 */
export function teamCaption(scene, beat, name, where) {
  if (beat.type === "capped" && scene.variants?.team_game)
    return [t("rally-caption-capped"), t("rally-team-capped")];
  const touch = (beat.type === "touch" || beat.type === "option") && teamTouch(scene);
  if (touch) return [touch, where];
  const subject = scene.robots.find(({ seat }) => seat === beat.seat);
  const id = `rally-team-caption-${hyphenated(beat.type)}`;
  if (!subject?.role || !hasMessage(id)) return null;
  const values = {
    ...sides(subject),
    name: name(subject.seat),
    attackers: listed(subject.role.attackers.map(name)),
    count: subject.role.attackers.length,
    flag: (subject.role.holds.at(-1) ?? subject.flags) + 1,
  };
  return [t(id, values), t(`${id}.detail`, values)];
}

/** A robot's team, title or load. @param {Rally.Position} scene @param {Rally.Figure} figure @param {Namer} name */
export function explainRole({ variants }, figure, name) {
  if (figure.role?.superbot) return t("rally-team-cell-superbot", { name: name(figure.seat) });
  const values = {
    ...sides(figure),
    name: name(figure.seat),
    carried: isCapture(variants) ? figure.flags : 0,
  };
  return teamOf(figure) === null ? "" : t("rally-team-cell-member", values);
}

/** Null if it is a flag of a race. @param {Rally.Position} scene @param {number} index */
export function explainFlag(scene, index) {
  if (flagsInOrder(scene.variants)) return null;
  const owner = ownerOf(scene, index);
  const values = { number: index + 1, owned: owner === null ? "no" : "yes", team: teamName(owner ?? 0) };
  return isCapture(scene.variants)
    ? t("rally-team-cell-capture", values)
    : t("rally-team-cell-toggle", values);
}

/** @param {Rally.Position} scene @param {Cell} cell */
export function explainHome(scene, cell) {
  const owner = ownerOf(scene, scene.homes?.findIndex(({ board }) => inArea(board, cell)) ?? -1);
  return owner === null ? "" : t("rally-team-cell-home", { team: teamName(owner) });
}
