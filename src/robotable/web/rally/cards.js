// Program cards. What a card does is printed on it, so its face follows from its number.
import { h } from "preact";

const KINDS = {
  uTurn: { name: "U-Turn", short: "U-turn", glyph: "M7 20V10a5 5 0 0 1 10 0v9M13 15l4 4 4-4" },
  left: { name: "Rotate Left", short: "Left", glyph: "M18 20v-6a5 5 0 0 0-5-5H5M10 4 5 9l5 5" },
  right: { name: "Rotate Right", short: "Right", glyph: "M6 20v-6a5 5 0 0 1 5-5h8M14 4l5 5-5 5" },
  back: { name: "Back Up", short: "Back", glyph: "M12 6v13M6 13l6 6 6-6" },
  move1: { name: "Move 1", short: "Move 1", glyph: "M12 19V8M6 13l6-6 6 6" },
  move2: { name: "Move 2", short: "Move 2", glyph: "M12 21V11M6 16l6-6 6 6M6 10l6-6 6 6" },
  move3: { name: "Move 3", short: "Move 3", glyph: "M12 22v-8M6 19l6-6 6 6M6 13.5l6-6 6 6M6 8l6-6 6 6" },
};

/** @param {number} card @returns {keyof typeof KINDS} */
function kindOf(card) {
  if (card <= 60) return "uTurn";
  if (card <= 420) return card % 20 ? "left" : "right";
  return card <= 480 ? "back" : card <= 660 ? "move1" : card <= 780 ? "move2" : "move3";
}

/** @param {number} card */
export const cardName = (card) => KINDS[kindOf(card)].name;

/** @param {number} card */
export const cardLabel = (card) => `${cardName(card)}, priority ${card}`;

/** @param {number} card */
export const glyph = (card) =>
  h(
    "svg",
    { class: `icon glyph ${kindOf(card)}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: KINDS[kindOf(card)].glyph }),
  );

/** @param {number} card */
export const cardFace = (card) => [
  h("span", { class: "priority" }, card),
  glyph(card),
  h("span", { class: "kind" }, KINDS[kindOf(card)].short),
];
