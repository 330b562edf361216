// The twelve robots that players choose from. A robot's number is its id, and never changes.
import { h } from "preact";
import { CHARACTERS } from "./robot-characters.js";
import { NIGHT, amber, dark } from "./robot-parts.js";

export const ROBOTS = CHARACTERS.map((_, robot) => robot);

/** @type {Map<string, Children>} */
const drawings = new Map();

/**
 * Each drawing is made once, so that Preact skips it when its parent is drawn again.
 * @param {number} robot @param {string} view @param {number} outline @param {() => Children[]} parts
 */
function drawing(robot, view, outline, parts) {
  const key = `${robot} ${view}`;
  if (!drawings.has(key)) {
    const look = {
      fill: "none",
      stroke: NIGHT,
      "stroke-width": outline,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    };
    drawings.set(key, h("g", { ...look, style: { color: `var(--dock-${robot})` } }, ...parts()));
  }
  return drawings.get(key);
}

/** A robot from above, heading north, for a cell of 100. All have the same arrow for a bumper. @param {number} robot */
export const chassis = (robot) =>
  drawing(robot, "top", 4.5, () => [
    ...CHARACTERS[robot].top(),
    dark("M0-44 24-28v8q0 10-10 10h-28q-10 0-10-10v-8z"),
    amber("M0-60 33-33l-9 10L0-41-24-23l-9-10z"),
    h("path", { class: "eyes", d: "M-9-23v4M9-23v4", stroke: "#fff", "stroke-width": 10 }),
  ]);

/** A robot from the front, for a drawing. It spans -50 to 50. @param {number} robot @param {import("./robot-parts.js").Mood} [mood] */
export const character = (robot, mood) =>
  drawing(robot, mood ?? "front", 3.5, () => CHARACTERS[robot].front(mood));

/** A robot as decoration, beside its player's name. @param {number | null | undefined} robot @param {import("./robot-parts.js").Mood} [mood] */
export const avatar = (robot, mood) =>
  robot == null
    ? null
    : h("svg", { class: "avatar", viewBox: "-53 -53 106 106", "aria-hidden": true }, character(robot, mood));

/** For an element in a player's colour. @param {number} robot */
export const paintOf = (robot) => ({ "--paint": `var(--dock-${robot})` });
