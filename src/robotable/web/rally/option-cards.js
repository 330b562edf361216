// Option cards: their names, who holds which, and one's standing choices.
import { h } from "preact";
import { request } from "../shell/api.js";
import { OptionRow } from "../shell/controls.js";
import { cardName } from "./cards.js";
import { CornerPanel } from "./panel.js";

/** @type {Rally.OptionCard[]} */
const CARDS = [
  {
    id: "armour",
    name: "Armour",
    description: "Each option card that you give up stops one point of damage.",
  },
  { id: "forfeit", name: "A lost life", description: "Each life that you lose costs one option card." },
];

/** Whoever imports this waits for it before drawing. Older TVs have no top-level await. */
export const ready = request("rally/option-cards").then((cards) => void CARDS.unshift(...cards));

/** @param {string | null | undefined} id */
export const optionCard = (id) =>
  CARDS.find((card) => card.id === id) ?? {
    name: "Face-down card",
    description: "Only its owner knows it, until it is first used.",
  };

/** @param {Rally.Fitted} fitted @param {number} [stored]  known only to its owner */
export function fittedName({ card, left, stored: loaded }, stored) {
  const note = stored
    ? `holding ${cardName(stored)}`
    : loaded
      ? "holding a card"
      : left === null
        ? ""
        : `${left} left`;
  return optionCard(card).name + (note && ` (${note})`);
}

/** @param {Rally.Fitted} fitted @param {string} [name] */
const description = (fitted, name = fittedName(fitted)) =>
  h("div", { class: "option" }, h("b", null, name), h("p", null, optionCard(fitted.card).description));

/** One's own cards that rivals have not seen. @param {Rally.View} view @param {Rally.Figure} figure */
export const faceDown = (view, figure) =>
  view.fitted.filter(({ card }) => !figure.options.some((shown) => shown.card === card));

/** @param {Rally.Play} session @param {Rally.Figure} figure */
function ownCards({ view, send }, figure) {
  const [held, secret] = [view.fitted, faceDown(view, figure)];
  /** @param {Rally.StandingChoice} standing @param {string} label */
  const row = ({ card, choices, current }, label) =>
    h(OptionRow, {
      key: card,
      choice: {
        key: card,
        label,
        help: optionCard(card).description,
        values: choices.map((each) => /** @type {[string, string]} */ ([each.value, each.label])),
      },
      value: current,
      change: (value) => send({ type: "standing_choice", card, value }),
    });
  const cards = held.map((fitted) => {
    const standing = view.standing_choices.find(({ card }) => card === fitted.card);
    const stored = view.stored[fitted.card ?? ""];
    const name = fittedName(fitted, stored) + (secret.includes(fitted) ? ", face down" : "");
    const pairs = view.pairable.some(({ option }) => option === fitted.card);
    return [
      standing ? row(standing, name) : description(fitted, name),
      pairs && h("p", { class: "quiet" }, "To use it, place a move card, tap Pair, then tap a turning card."),
    ];
  });
  const general = view.standing_choices.filter(({ card }) => !held.some((fitted) => fitted.card === card));
  const note =
    secret.length > 0 &&
    h(
      "p",
      { class: "quiet" },
      "A question would give a face-down card away, so choose ahead when to use it.",
    );
  return [note, ...cards, ...general.map((standing) => row(standing, standing.name))];
}

/** A button in the board's corner, once anyone holds a card. @param {{robots: Rally.Figure[], names: string[], session?: Rally.Play}} props */
export function OptionCards({ robots, names, session }) {
  const holders = robots
    .filter(({ options }) => options.length)
    .sort((a, b) => +(b.seat === session?.seat) - +(a.seat === session?.seat));
  if (!holders.length) return null;
  return h(
    CornerPanel,
    { icon: "chip", corner: "options", title: "Option cards" },
    holders.map((figure) =>
      figure.seat === session?.seat
        ? [h("h3", null, "Yours, and when to use them"), ownCards(session, figure)]
        : [
            h("h3", null, h("bdi", null, names[figure.seat])),
            figure.options.map((fitted) => description(fitted)),
          ],
    ),
  );
}
