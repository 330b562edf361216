// How a team is told apart: by a colour, and by a shape that gives it its name.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";

// Plain enough to be read on a cell of 19 pixels.
const SHAPES = [
  "M0-24 25 19h-50z",
  "M-21 0a21 21 0 1 0 42 0 21 21 0 1 0-42 0z",
  "M-19-19h38v38h-38z",
  "M0-26 22 0 0 26-22 0z",
];
const CROWN = "M-27 18-30-16-13-2 0-24 13-2 30-16 27 18z";

/** @param {number} team */
export const teamName = (team) => t("rally-team-name", { team });

/** @param {number} team */
export const teamPaint = (team) => ({ "--team": `var(--team-${team})` });

/** For a drawing. @param {number} team @param {string} [transform] */
export const teamShape = (team, transform) =>
  h("path", { class: "team-shape", d: SHAPES[team], style: teamPaint(team), transform });

/** The SuperBot's, for a drawing. @param {string} [transform] */
export const crown = (transform) => h("path", { class: "crown", d: CROWN, transform });

/** A shape beside words. Decoration, unless it has a label. @param {Children} shape @param {string} [label] */
export const emblem = (shape, label) =>
  h(
    "svg",
    {
      class: "team-emblem",
      viewBox: "-32 -32 64 64",
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
    },
    shape,
  );
