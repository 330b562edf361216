// RoboRally on the home page: a corner of the factory, and the same with the flop of Hold 'Em.
import { h } from "preact";
import { OUTLINE, boardPicture, inCell, line, shape, standing } from "../shell/home-pictures.js";

const AMBER = "#f5b81f";
const PAPER = "#fffdf8";
const GLYPHS = [
  "M14 26V4Q14-8 2-8h-20m12-13-13 13 13 13",
  "M0 28v-54m-16 16L0-26l16 16",
  "M-14 26V4q0-12 12-12h20M6-21 19-8 6 5",
];

/** @param {Children[]} children */
const factory = (...children) => boardPicture("#b4bfd3", "#909db8", ...children);

/** @param {number} y */
const belt = (y) => [
  shape(`M-9 ${y * 100 + 12}h618v76H-9z`, "#3c4560"),
  [0, 1, 2, 3, 4, 5].map((x) => inCell(x, y, "", line("m-10-20 20 20-20 20", AMBER, 11))),
];

/** @param {number} x @param {number} y */
const pit = (x, y) =>
  inCell(
    x,
    y,
    "",
    shape("M-46-46h92v92h-92z", AMBER),
    line("M-40-40h80v80h-80z", OUTLINE, 10, { "stroke-dasharray": 13.33, "stroke-linecap": "butt" }),
    shape("M-32-32h64v64h-64z", OUTLINE),
    line("M-26-22h52", "#4a5473", 14, { "stroke-linecap": "butt" }),
  );

/** @param {number} x @param {number} y */
const gear = (x, y) =>
  inCell(
    x,
    y,
    "",
    h("circle", { r: 36, "stroke-width": 18, "stroke-dasharray": 14.14, "stroke-linecap": "butt" }),
    h("circle", { r: 33, fill: "#3ecf8e" }),
    h("circle", { r: 10, fill: PAPER }),
  );

/** @param {number} x @param {number} y */
const flag = (x, y) =>
  inCell(
    x,
    y,
    "",
    h("circle", { r: 42, fill: PAPER }),
    shape("M-14-34 34-14-14 6z", "#e5484d"),
    line("M-14 28v-64", OUTLINE, 8),
  );

/** @param {string} glyph @param {number} index */
const flopCard = (glyph, index) =>
  inCell(
    1.25 + index * 1.05,
    index === 1 ? 2.5 : 2.6,
    `rotate(${index * 9 - 9}) scale(1.3)`,
    h("rect", { x: -38, y: -54, width: 76, height: 108, rx: 10, fill: PAPER, "stroke-width": 4 }),
    line(glyph, index === 1 ? OUTLINE : "#4a41d4", 9),
  );

/** @type {HomePictures} */
export const pictures = {
  classic: () =>
    factory(
      belt(2),
      pit(2, 3),
      pit(5, 1),
      gear(0, 0),
      gear(4, 3),
      flag(4, 0),
      line("M190 100h130", "#e5484d", 14),
      line("M190 100h130", PAPER, 4),
      standing(1, 0.6, 5),
      standing(2.8, 0.6, 7, "sad"),
      standing(3.8, 1.9, 2, "happy"),
    ),
  holdem: () =>
    factory(
      belt(1),
      gear(5, 0),
      pit(0, 0),
      flag(2.55, 0),
      standing(1.2, 0.7, 4),
      standing(3.8, 0.7, 6, "happy"),
      shape("M-9 260Q300 170 609 260v150H-9z", "#17875a"),
      GLYPHS.map(flopCard),
      inCell(
        4.15,
        3.05,
        "",
        h("circle", { r: 36, fill: AMBER }),
        h("circle", { r: 23, "stroke-dasharray": "7 11.06" }),
      ),
    ),
};
