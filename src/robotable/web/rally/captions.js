// A scene in words. It says what the event says, and guesses no causes.
import { hasMessage, t } from "../shell/catalogues.js";
import { sameCell } from "../shell/grid.js";
import { hyphenated } from "../shell/server-words.js";
import { inSequence, listed, namer } from "../shell/words.js";
import { groupCaption } from "./captions-groups.js";
import { moveValues } from "./captions-moves.js";
import { volley } from "./captions-volleys.js";
import { cardName } from "./cards.js";
import { optionCard } from "./content.js";
import { deadly } from "./course.js";
import { ELEMENTS } from "./elements.js";
import { causeOfLoss } from "./motions.js";
import { wrecked } from "./robots.js";
import { teamCaption } from "./teams/words.js";

/** @typedef {{was: Rally.Figure, now: Rally.Figure}} Change */
/** @typedef {(seat: number) => string} Namer */

/** @param {Rally.Beat} beat @param {Change[]} changes @param {Namer} name @param {string[]} flags  those that it moved @param {Rally.Beat} [beatBefore] @returns {string} */
function titleOf(beat, changes, name, flags, beatBefore) {
  const option = beat.option ? optionCard(beat.option).name : t("rally-face-down-card");
  const scores = changes
    .filter(({ was, now }) => now.flags > was.flags)
    .map(({ now }) => ({ name: name(now.seat), flag: now.flags, option }));
  if (scores.length && beat.type === "touch")
    return inSequence(scores.map((score) => t("rally-flag-reached", score)));
  if (scores.length && beat.type === "option") return t("rally-flag-reached.with-option", scores[0]);

  const id = `rally-caption-${hyphenated(beat.type)}`;
  if (!hasMessage(id)) return "";
  const robots = changes.map(({ now }) => name(now.seat));
  const byElement = ELEMENTS.some((element) => element.name === beat.type);
  const affected = byElement ? [...robots, ...flags] : robots;
  const targets = [...new Set(beat.hits.map((hit) => hit.target))];
  return t(id, {
    ...moveValues(beat, changes, name, beatBefore),
    name: name(beat.seat ?? -1),
    names: listed(affected),
    count: affected.length,
    targets: listed(targets.map(name)),
    targetCount: targets.length,
    flags: listed(flags),
    register: beat.register,
    option,
  });
}

/** A sentence if the robot was destroyed or had a register locked. @param {Change} change @param {Rally.Beat} beat @param {Rally.Course} course @param {Namer} name @returns {string[]} */
function mishaps({ was, now }, beat, course, name) {
  if (wrecked(was, now))
    return [
      t(`rally-fate-${hyphenated(causeOfLoss(now.at, beat, course))}`, {
        name: name(now.seat),
        lives: now.lives,
      }),
    ];
  return now.locked > was.locked
    ? [t("rally-detail-locked", { name: name(now.seat), count: now.locked })]
    : [];
}

/** Flags can share a cell, so this is about the first one there that the robot still needs. @param {Rally.Figure} robot @param {Rally.Course} course @param {Namer} name @returns {[string, string]} */
function earlyFlag(robot, course, name) {
  const number =
    course.flags.findIndex((flag, index) => index >= robot.flags && sameCell(flag, robot.at)) + 1;
  const next = robot.flags + 1;
  return [
    t("rally-flag-too-early", { flag: number, name: name(robot.seat) }),
    number === next ? t("rally-flag-too-early.one-at-a-time") : t("rally-flag-too-early.in-order", { next }),
  ];
}

/** @param {Rally.Scene} scene @param {string[]} names @param {number | null} [viewer]  the seat whose move or hits are told first @returns {[string, string]} */
export function caption(scene, names, viewer) {
  const { beat, beatBefore, before = [], robots, turn, register, declared, course, flagsBefore = [] } = scene;
  if (!beat) return [t("rally-turn", { turn }), t("rally-detail-dealt")];
  const name = namer(names);
  if (scene.moves && scene.moves.length > 1)
    return groupCaption(scene.moves, name, (move) => titleOf(move, [], name, []), viewer);
  const where =
    register && beat.type !== "reveal"
      ? t("rally-turn-and-register", { turn, register })
      : t("rally-turn", { turn });
  const ofTeams = teamCaption(scene, beat, name, where);
  if (ofTeams) return ofTeams;
  const subject = robots.find((robot) => robot.seat === beat.seat);
  if (beat.type === "early_flag" && subject) return earlyFlag(subject, course, name);
  const changes = robots.flatMap((now, dock) => (now === before[dock] ? [] : [{ was: before[dock], now }]));
  const aside = () => {
    if (beat.type.startsWith("option") && beat.type !== "option_lost")
      return optionCard(beat.option).description;
    if (typeof beat.drive?.stopped_by === "number") return t("rally-detail-pinned");
    if (beat.type === "trump_card" && declared?.card)
      return t("rally-detail-trump", { name: name(declared.seat ?? -1), card: cardName(declared.card) });
    const id = `rally-caption-${hyphenated(beat.type)}.detail`;
    return hasMessage(id) ? t(id) : where;
  };
  const news =
    beat.type === "withdrew" ? [] : changes.flatMap((change) => mishaps(change, beat, course, name));
  if (beat.type === "lasers" || beat.type === "rammed") {
    const [title, detail] = volley(beat.hits, news, name, viewer);
    return [title, detail || where];
  }
  const moved = course.flags.flatMap((cell, index) =>
    flagsBefore[index] && !sameCell(cell, flagsBefore[index]) ? [{ cell, number: index + 1 }] : [],
  );
  news.push(
    ...moved
      .filter(({ cell }) => deadly(course, cell))
      .map(({ number }) => t("rally-detail-flag-falls", { flag: number })),
  );
  const flags = moved.map(({ number }) => t("rally-flag-in-list", { flag: number }));
  return [titleOf(beat, changes, name, flags, beatBefore), inSequence(news) || aside()];
}
