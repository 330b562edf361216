// Ricochet Robots on the home page: the red robot stops at a wall and at the blue robot, and reaches its chip.
import { h } from "preact";
import { OUTLINE, boardPicture, inCell, line, shape, standing } from "../shell/home-pictures.js";

const RED = "#e5484d";

/** @param {number} x @param {number} y @param {string} d @param {string} fill */
const destination = (x, y, d, fill) => inCell(x, y, "", shape(d, fill));

/** @type {HomePictures} */
export const pictures = {
  ricochet: () =>
    boardPicture(
      "#fbf3dc",
      "#e2d7b8",
      h("rect", { x: 300, y: 300, width: 100, height: 100, fill: "#ffd9d4", stroke: "none" }),
      line("M150 290V50h200v235", RED, 14, { "stroke-dasharray": "1 27" }),
      line("m328 275 22 24 22-24", RED, 12),
      destination(3, 3, "M0-30 33 27h-66z", RED),
      destination(0, 1, "M-26-26h52v52h-52z", "#3ecf8e"),
      destination(5, 2, "M0-32 28-16v32L0 32-28 16v-32z", "#4cb3ff"),
      line("M100 100V4h100M300 300v96h100M0 200h100V100M600 200H500v100", OUTLINE, 16),
      standing(4, 0.25, 1),
      standing(4, 1.9, 3),
      standing(1, 3, 0, "happy"),
    ),
};
