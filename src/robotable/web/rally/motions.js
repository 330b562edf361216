// What a scene's beat did to each robot, as far as the board shows it.
import { distance, sameCell } from "../shell/grid.js";
import { elementsAt } from "./elements.js";
import { standingOf, wrecked } from "./robots.js";

/**
 * @typedef {object} Motion
 * @property {Rally.Figure} was
 * @property {Rally.Figure} now
 * @property {number} cells  how far it slid
 * @property {boolean} arrived  it was put on the course
 * @property {number | null} pusher  the seat of the robot that moved it
 * @property {number} wait  the share of its pusher's slide that passed before they touched
 * @property {number} hits  the damage of the shots that it took
 * @property {string | null} loss  what destroyed it
 */

/** An element's name, "edge", or "destroyed" for damage. @param {Cell} cell  where a robot was destroyed @param {Rally.Beat} beat @param {Rally.Course} course */
export function causeOfLoss(cell, beat, course) {
  if (["lasers", "rammed", "scrapped"].includes(beat.type)) return "destroyed";
  return (
    elementsAt(course, cell).find(({ element, entry }) => element.destroys?.(entry, beat))?.element.name ??
    "edge"
  );
}

/** By seat. Empty if nothing has just happened. @param {Rally.Scene} scene @returns {Map<number, Motion>} */
export function motionsOf({ beat, before = [], robots, course }) {
  const motions = new Map();
  if (!beat) return motions;
  const earlier = (/** @type {number | null} */ seat) => before.find((robot) => robot.seat === seat);
  const [actor, start] = [robots.find(({ seat }) => seat === beat.seat), earlier(beat.seat)];
  const driven = actor && start ? distance(start.at, actor.at) : 0;
  for (const now of robots) {
    const was = earlier(now.seat);
    if (!was) continue;
    const stood = standingOf([was]).length > 0;
    const cells = stood && !sameCell(was.at, now.at) ? distance(was.at, now.at) : 0;
    // Others may have moved in the same scene, by cards of their own. They are not among this beat's robots.
    const pushed =
      cells > 0 &&
      actor &&
      actor !== now &&
      beat.type !== "rotated" &&
      beat.robots.some(({ seat }) => seat === now.seat);
    motions.set(now.seat, {
      was,
      now,
      cells,
      arrived: !stood && standingOf([now]).length > 0,
      pusher: pushed ? actor.seat : null,
      wait: pushed && driven > cells ? 1 - cells / driven : 0,
      hits: beat.hits.reduce((sum, hit) => sum + (hit.target === now.seat ? hit.damage : 0), 0),
      loss: wrecked(was, now) ? causeOfLoss(now.at, beat, course) : null,
    });
  }
  return motions;
}
