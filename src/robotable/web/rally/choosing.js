// The one prompt that serves every option card: a question and its choices.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { button, mainButton } from "../shell/controls.js";
import { namesOf } from "../shell/session.js";
import { cardFace, cardLabel } from "./cards.js";
import { offerText, optionCard } from "./content.js";
import { merged } from "./marks.js";
import { flopRow } from "./registers.js";
import { choiceToMake, select } from "./selection.js";
import { keeping } from "./tricksy.js";

const MOST_IN_A_ROW = 3;
const CIRCLED = "①②③④⑤⑥⑦⑧⑨";

/** @param {import("./prompts.js").Asking} asking @returns {import("./prompts.js").Prompt} */
export function choosing({ session, figure, looks }) {
  const { view } = session;
  const offer = /** @type {Rally.Offer} */ (view.offer);
  const { card, choices } = offer;
  if (card === "tricksy") return keeping(session, offer);
  const chosen = choiceToMake(view);
  /** @param {number} choice */
  const choose = (choice) => session.answer({ type: "choose", choice });
  // Outlines are numbered only where they tell the choices apart.
  const placed =
    choices.length <= CIRCLED.length && new Set(choices.flatMap(({ at }) => (at ? String(at) : []))).size > 1;
  const labels = choices.map((choice, index) =>
    placed && choice.at ? `${CIRCLED[index]} ${offerText(choice)}` : offerText(choice),
  );
  const outlines = choices.flatMap(({ at, facing, seat }, index) => {
    if (!at || !(placed || index === choices.findIndex((choice) => choice.at))) return [];
    return {
      at,
      facing: facing ?? "N",
      seat: seat ?? figure.seat,
      label: placed ? String(index + 1) : "?",
      faint: index !== chosen,
    };
  });
  const marks = merged(outlines, ",");

  if (choices.length <= MOST_IN_A_ROW) {
    const about =
      flopRow(view, looks, namesOf(session), view.declared?.card) ||
      h("p", { class: "hint" }, optionCard(card).description);
    const buttons = labels.map((label, index) =>
      (index === chosen ? mainButton : button)(label, () => choose(index)),
    );
    return { marks, controls: [about, h("div", { class: "row answers" }, buttons)] };
  }
  /** @param {number} choice */
  const pick = (choice) => select(session, { type: "choose", choice });
  const list = choices.some((choice) => choice.card)
    ? h(
        "div",
        { class: "cards spares" },
        choices.map((choice, index) =>
          button(choice.card ? cardFace(choice.card) : t("rally-choice-no-card"), () => pick(index), {
            class: "playing-card choice",
            "aria-label": choice.card ? cardLabel(choice.card) : offerText(choice),
            "aria-pressed": index === chosen,
          }),
        ),
      )
    : h(
        "select",
        {
          "aria-label": t("rally-choice-list"),
          value: chosen,
          onChange: (event) => pick(/** @type {HTMLSelectElement} */ (event.currentTarget).selectedIndex),
        },
        labels.map((label, index) => h("option", { value: index }, label)),
      );
  return {
    marks,
    controls: [
      list,
      h(
        "div",
        { class: "row answers" },
        mainButton(labels[chosen], () => choose(chosen)),
      ),
    ],
  };
}
