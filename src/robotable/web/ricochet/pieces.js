// Robots, destinations and chips, in words, and drawn round the origin to fit one cell.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { sameCell } from "../shell/grid.js";

/** The letter on a robot, and the key that picks it. @param {string} color */
export const letterOf = (color) => t("ricochet-letter", { color });

const SHAPES = {
  circle: "M-31 0a31 31 0 1 0 62 0a31 31 0 1 0-62 0",
  triangle: "M0-36 37 29H-37z",
  square: "M-28-28h56v56h-56z",
  hexagon: "M0-35 31-17v34L0 35-31 17v-34z",
};

/** @type {Record<Ricochet.Color, string>} */
const AERIALS = {
  red: "M-20-34l-9-15M20-34l9-15",
  green: "M0-36v-15M-9-51H9",
  blue: "M-38-12h-10M38-12h10",
  yellow: "M-15-36l-4-11M0-36v-15M15-36l4-11",
  black: "M8-36l6-15h12",
};

/** @param {Ricochet.Color} color */
export const robotShape = (color) =>
  h(
    "g",
    { class: `android ${color}` },
    h("path", { class: "aerial", d: AERIALS[color] }),
    h("path", { class: "wheels", d: "M-38 24v14M38 24v14" }),
    h("path", { class: "shell", d: "M-39 2a39 41 0 0 1 78 0v26q0 14-14 14h-50q-14 0-14-14z" }),
    h("path", {
      class: "shade",
      d: "M39 2v26q0 14-14 14h-50q-8 0-12-6h52q14 0 14-14V2q0-18-9-33A39 41 0 0 1 39 2z",
    }),
    h("path", { class: "shine", d: "M-30 8v12" }),
    h("rect", { class: "visor", x: -27, y: -27, width: 54, height: 27, rx: 13.5 }),
    h("path", { class: "eyes", d: "M-11-16v5M11-16v5" }),
    h("text", { y: 20 }, letterOf(color)),
  );

/** @param {Ricochet.Destination} destination */
export function destinationShape({ color, symbol }) {
  if (color === "any" || symbol === "vortex") {
    const blades = ["red", "yellow", "green", "blue"].map((blade, index) =>
      h("path", {
        class: blade,
        d: "M0 0C-18-10-16-32 0-37A37 37 0 0 1 37 0C32-16 10-18 0 0",
        transform: `rotate(${index * 90})`,
      }),
    );
    return h("g", { class: "destination" }, blades);
  }
  return h(
    "g",
    { class: `destination ${color}` },
    h("path", { d: SHAPES[symbol] }),
    h("text", { y: symbol === "triangle" ? 8 : 1 }, letterOf(color)),
  );
}

/** @param {Children} shape @param {string} [className] */
export const picture = (shape, className = "picture") =>
  h("svg", { class: className, viewBox: "-55 -57 110 110", "aria-hidden": true }, shape);

/** The chip beside a headline. @param {Ricochet.Destination} chip */
export const badgeOf = (chip) => picture(destinationShape(chip), "badge");

/** @param {Ricochet.Destination} chip */
export const goalOf = ({ color, symbol }) => t("ricochet-goal", { color, symbol });

/** The printed destination that is the target, or else a plain one. @param {Ricochet.Puzzle} puzzle @param {Ricochet.Destination[]} destinations @returns {Ricochet.Destination} */
export const chipOf = ({ target }, destinations) =>
  destinations.find(({ at, color }) => sameCell(at, target.at) && color === target.color) ?? {
    ...target,
    symbol: "circle",
  };

/** The values of `ricochet-task`, and of the messages that contain it. @param {{must_ricochet?: boolean}} rules @param {Ricochet.Destination} chip */
export const taskValues = (rules, { color, symbol }) => ({
  color,
  symbol,
  ricochet: rules.must_ricochet ? "needed" : "free",
});

/** @param {{must_ricochet?: boolean}} rules @param {Ricochet.Destination} chip */
export const taskOf = (rules, chip) => t("ricochet-task", taskValues(rules, chip));

/** @param {Ricochet.Slide} slide */
export const moveText = ({ robot, direction }) => t("ricochet-move", { color: robot, direction });
