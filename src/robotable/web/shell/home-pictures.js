// What the games' pictures on the home page share. A picture has six by four cells of 100.
import { h } from "preact";
import { character } from "./robot.js";

export const OUTLINE = "#171b29";

/** @param {string} d @param {string} fill */
export const shape = (d, fill) => h("path", { d, fill });

/** @param {string} d @param {string} stroke @param {number} width @param {object} [more] */
export const line = (d, stroke, width, more) => h("path", { d, stroke, "stroke-width": width, ...more });

/** The children, drawn about the middle of a cell. @param {number} x @param {number} y @param {string} transform @param {Children[]} children */
export const inCell = (x, y, transform, ...children) =>
  h("g", { transform: `translate(${x * 100 + 50} ${y * 100 + 50}) ${transform}` }, ...children);

/** @param {number} x @param {number} y @param {number} robot @param {"happy" | "sad"} [mood] */
export const standing = (x, y, robot, mood) =>
  inCell(x, y - 0.12, "scale(1.25)", h("g", { class: "standing" }, character(robot, mood)));

/** A narrow frame shows only the middle four columns. @param {string} floor @param {string} seams @param {Children[]} children */
export const boardPicture = (floor, seams, ...children) =>
  h(
    "svg",
    {
      class: "board-picture",
      viewBox: "0 0 600 400",
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
    },
    h("rect", { width: 600, height: 400, fill: floor }),
    h(
      "g",
      {
        fill: "none",
        stroke: OUTLINE,
        "stroke-width": 5,
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
      },
      line("M100 0v400M200 0v400M300 0v400M400 0v400M500 0v400M0 100h600M0 200h600M0 300h600", seams, 4),
      ...children,
    ),
  );
