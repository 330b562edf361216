// Drawings that move. Each is an element of its own, which the browser slides without drawing it again.
import { h } from "preact";

/** A CSS transform to a cell, for an element that is one cell large. @param {import("../shell/grid.js").Placed} cell */
export const spritePlace = ([x, y]) => `translate(${100 * x}%, ${100 * y}%)`;

/** Shapes about the middle of a cell of 100. They may reach beyond it. @param {Record<string, unknown>} props @param {Children[]} shapes */
export const cellDrawing = (props, ...shapes) =>
  h("svg", { viewBox: "-50 -50 100 100", ...props }, ...shapes);

/**
 * Drawings on a cell, with "up" turned by `angle`.
 * @param {string} className @param {{at: import("../shell/grid.js").Placed, angle?: number, style?: object}} place
 * @param {Children[]} drawings
 */
export const sprite = (className, { at, angle = 0, style }, ...drawings) =>
  h(
    "div",
    {
      class: `sprite ${className}`,
      style: { ...style, transform: `${spritePlace(at)} rotate(${angle}deg)` },
    },
    ...drawings,
  );
