// Where a team game or SuperBot stands, read from the robots' roles.
import { gameOf, isCapture } from "./games.js";

/** The robots of each team, by its number. Empty without teams. @param {Rally.Figure[]} robots */
export function teamsIn(robots) {
  const count = Math.max(...robots.map(({ role }) => role?.team ?? -1), -1) + 1;
  return Array.from({ length: count }, (_, team) => robots.filter(({ role }) => role?.team === team));
}

/** @param {Rally.Figure | undefined} figure */
export const teamOf = (figure) => figure?.role?.team ?? null;

/** In a game of two teams. @param {Rally.Figure} figure */
export const enemyOf = (figure) => 1 - (teamOf(figure) ?? 0);

/** Who carries a flag, or in Toggle Boggle touched it last. @param {Rally.Figure[]} robots @param {number} flag  its index */
export const holderOf = (robots, flag) => robots.find(({ role }) => role?.holds.includes(flag));

/** The team whose flag it is, or null. In Capture the Flag, a home has its flag's index. @param {Rally.Position} scene @param {number} flag */
export const ownerOf = ({ robots, variants }, flag) =>
  teamOf(isCapture(variants) ? robots.find(({ role }) => role?.home === flag) : holderOf(robots, flag));

/** @param {Rally.Figure[]} robots */
export const superbotOf = (robots) => robots.find(({ role }) => role?.superbot);

/** @param {Rally.Figure} figure */
export const isUnplaced = (figure) => figure.role?.off === "unplaced";

/** @param {Rally.Area} area @param {Cell} cell */
export const inArea = ([left, top, width, height], [x, y]) =>
  x >= left && x < left + width && y >= top && y < top + height;

/** A team's lives in War Zone, and otherwise its flags. @param {Rally.Scene} scene @param {Rally.Figure[]} team */
export function scoreOf({ variants }, team) {
  const game = gameOf(variants);
  const counts = team.map((robot) => (game === "war_zone" ? robot.lives : robot.flags));
  return game === "tandem" || game === "all_for_one"
    ? Math.max(...counts)
    : counts.reduce((sum, count) => sum + count);
}
