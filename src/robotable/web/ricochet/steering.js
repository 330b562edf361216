// Moving robots: pick one by button, letter or touch, then swipe anywhere or use an arrow.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button, noFling, useKeys } from "../shell/controls.js";
import { ARROW_KEYS, DIRECTIONS, headingOf } from "../shell/grid.js";
import { icon } from "../shell/icons.js";
import { letterOf, picture, robotShape } from "./pieces.js";
import { placed } from "./slide.js";

const SWIPE_PIXELS = 24;

/** @param {Event} event */
const onControl = (event) => /** @type {Element} */ (event.target).closest("button, dialog, .roster");

/** @param {Ricochet.Puzzle} puzzle @param {((move: Ricochet.Move) => void) | null} move  null while the player may not */
export function useSteering(puzzle, move) {
  const colors = placed(puzzle.robots).map(([color]) => color);
  const usual = puzzle.target.color === "any" ? colors[0] : puzzle.target.color;
  // In a ref, since a swipe can follow a pick before the next drawing.
  const choice = useRef(/** @type {Ricochet.Color | null} */ (null));
  const swipe = useRef(/** @type {Cell | null} */ (null));
  const [, redraw] = useState({});
  if (!move) choice.current = null;
  /** @param {Ricochet.Color} color */
  const pick = (color) => {
    choice.current = color;
    redraw({});
  };
  /** @param {Direction} direction */
  const go = (direction) => move?.([choice.current ?? usual, direction]);
  useKeys((key) => {
    const [direction, color] = [ARROW_KEYS[key], colors.find((each) => letterOf(each) === key.toUpperCase())];
    if (move && direction) go(direction);
    if (move && color) pick(color);
    return move && (direction || color);
  });
  if (!move) return null;

  const picked = choice.current ?? usual;
  const gestures = {
    "data-swipe": true,
    onTouchMove: (/** @type {TouchEvent} */ event) => onControl(event) || noFling(event),
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      swipe.current = onControl(event) ? null : [event.clientX, event.clientY];
    },
    onPointerMove: (/** @type {PointerEvent} */ event) => {
      if (!swipe.current || !event.buttons) return;
      const [dx, dy] = [event.clientX - swipe.current[0], event.clientY - swipe.current[1]];
      if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
      swipe.current = null;
      go(headingOf(dx, dy));
    },
  };
  const robots = colors.map((color) =>
    button(picture(robotShape(color)), () => pick(color), {
      "aria-label": t("ricochet-robot", { color }),
      "aria-pressed": color === picked,
    }),
  );
  const arrows = [DIRECTIONS[3], DIRECTIONS[0], DIRECTIONS[2], DIRECTIONS[1]].map((direction) =>
    button(icon(direction), () => go(direction), {
      class: "primary",
      "data-main": true,
      "aria-label": t("ricochet-steer", { direction }),
    }),
  );
  const pad = [
    h("div", { class: "row pad" }, robots),
    h("div", { class: "row pad" }, arrows),
    h("p", { class: "keys" }, t("ricochet-steering-keys", { letters: colors.map(letterOf).join(" ") })),
  ];
  return { picked, pick, gestures, pad };
}
