// The team games and SuperBot: which one a table plays, and what it allows.
import { t } from "../../shell/catalogues.js";
import { hyphenated } from "../../shell/server-words.js";

export const GAMES = ["tandem", "all_for_one", "capture_the_flag", "toggle_boggle", "war_zone", "superbot"];

const MOST_PLAYERS = 8;

/** The options that a game cannot be played with. @type {Record<string, string[]>} */
const RULED_OUT = {
  capture_the_flag: ["moving_targets", "rotating_boards"],
  war_zone: ["moving_targets", "rotating_boards", "unlimited_lives"],
};

/** One of `GAMES`, or "race". @param {Options} [options]  a table's options, or a race's variants */
export const gameOf = (options = {}) => (options.superbot ? "superbot" : String(options.team_game ?? "race"));

/** Whether each robot has a next flag. Otherwise flags change hands, or there are none. @param {Options} [options] */
export const flagsInOrder = (options) =>
  !["capture_the_flag", "toggle_boggle", "war_zone"].includes(gameOf(options));

/** Whether robots carry the flags. @param {Options} [options] */
export const isCapture = (options) => gameOf(options) === "capture_the_flag";

/** @param {string} game */
export const gameName = (game) => t(`rally-game-${hyphenated(game)}`);

/** @param {string} game */
export const gamePitch = (game) => t(`rally-pitch-${hyphenated(game)}`);

/** The sentences that replace the race's first rule. @param {Options} options */
export function gameRules(options) {
  const game = gameOf(options);
  if (game === "race") return [t("rally-howto-flags")];
  return [
    gamePitch(game),
    t(`rally-pitch-${hyphenated(game)}.rules`),
    ...(options.team_game ? [t("rally-howto-team", { ghost: options.ghost ? "on" : "off" })] : []),
  ];
}

/** Why the table's game cannot be played with an option, or null if it can. @param {Options} options @param {string} key */
export const whyRuledOut = (options, key) =>
  RULED_OUT[gameOf(options)]?.includes(key)
    ? t(`rally-ruled-out-${hyphenated(gameOf(options))}`, { option: key })
    : null;

/** The fewest and the most that can play the table's game. @param {Options} options @param {number} most  in a race on its course */
export function playerRange(options, most) {
  if (gameOf(options) === "race") return [2, most];
  if (options.superbot) return [5, Math.min(MOST_PLAYERS, most)];
  return [4, isCapture(options) ? MOST_PLAYERS : Math.min(MOST_PLAYERS, most - (most % 2))];
}

/** Whether the table's game can be played on a course. @param {Wire.Rally.CourseSummary} course @param {Options} options */
export const serves = (course, options) =>
  gameOf(options) === "race" || course.serves.includes(gameOf(options));

/**
 * The options for another game. It gets its own course, unless the host has picked one that can serve.
 * @param {Options} options @param {string} game @param {Wire.Rally.CourseSummary[]} courses  the default first
 * @returns {Options}
 */
export function withGame(options, game, courses) {
  const superbot = game === "superbot";
  const { course: id, ...next } = {
    ...options,
    ...Object.fromEntries((RULED_OUT[game] ?? []).map((key) => [key, false])),
    course: options.course,
    superbot,
    team_game: superbot || game === "race" ? null : game,
    // Only Tandem Carnage has more than two teams.
    teams: [game, gameOf(options)].includes("tandem") ? [] : options.teams,
  };
  const picked = courses.slice(1).find((course) => course.id === id && !course.made_for);
  const course =
    picked && serves(picked, next)
      ? picked
      : (courses.find(({ made_for }) => made_for === game) ?? courses[0]);
  return course ? { ...next, course: course.id } : next; // Before the list has come, the server chooses.
}
