// Option cards: who holds which, and one's standing choices.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { OptionRow } from "../shell/controls.js";
import { cardName } from "./cards.js";
import { optionCard, settingLabel, settingName } from "./content.js";
import { CornerPanel } from "./panel.js";

/** @param {Rally.Fitted} fitted @param {number} [stored]  known only to its owner */
export function heldCardName({ card, left, stored: loaded }, stored) {
  const option = optionCard(card).name;
  if (stored) return t("rally-held-with-card", { option, card: cardName(stored) });
  if (loaded) return t("rally-held-with-unknown-card", { option });
  return left === null ? option : t("rally-held-with-uses", { option, left });
}

/** @param {Rally.Fitted} fitted @param {string} [name] */
const description = (fitted, name = heldCardName(fitted)) =>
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
        values: choices.map(
          (each) => /** @type {[string, string]} */ ([each.value, settingLabel(card, each)]),
        ),
      },
      value: current,
      change: (value) => send({ type: "standing_choice", card, value }),
    });
  const cards = held.map((fitted) => {
    const standing = view.standing_choices.find(({ card }) => card === fitted.card);
    const stored = view.stored[fitted.card ?? ""];
    const option = heldCardName(fitted, stored);
    const name = secret.includes(fitted) ? t("rally-held-face-down", { option }) : option;
    const pairs = view.pairable.some(({ option }) => option === fitted.card);
    return [
      standing ? row(standing, name) : description(fitted, name),
      pairs && h("p", { class: "quiet" }, t("rally-held-how-to-pair")),
    ];
  });
  const general = view.standing_choices.filter(({ card }) => !held.some((fitted) => fitted.card === card));
  const note = secret.length > 0 && h("p", { class: "quiet" }, t("rally-held-choose-ahead"));
  return [note, ...cards, ...general.map((standing) => row(standing, settingName(standing.card)))];
}

/** A button in the board's corner, once anyone holds a card. @param {{robots: Rally.Figure[], names: string[], session?: Rally.Play}} props */
export function OptionCards({ robots, names, session }) {
  const holders = robots
    .filter(({ options }) => options.length)
    .sort((a, b) => +(b.seat === session?.seat) - +(a.seat === session?.seat));
  if (!holders.length) return null;
  return h(
    CornerPanel,
    { icon: "chip", corner: "options", title: t("rally-held-title") },
    holders.map((figure) =>
      figure.seat === session?.seat
        ? [h("h3", null, t("rally-held-yours")), ownCards(session, figure)]
        : [
            h("h3", null, h("bdi", null, names[figure.seat])),
            figure.options.map((fitted) => description(fitted)),
          ],
    ),
  );
}
