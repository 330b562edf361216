// Tricksy's question: which of three option cards to keep. Each can be read before it is kept.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { button, mainButton } from "../shell/controls.js";
import { optionCard } from "./content.js";
import { choiceToMake, select } from "./selection.js";

/** @param {Rally.Play} session @param {Rally.Offer} offer @returns {import("./prompts.js").Prompt} */
export function keeping(session, { choices }) {
  const chosen = choiceToMake(session.view);
  const cards = choices.map(({ params }) => optionCard(String(params.option)));
  const names = cards.map(({ name }, choice) =>
    button(name, () => select(session, { type: "choose", choice }), { "aria-pressed": choice === chosen }),
  );
  return {
    alone: true,
    controls: [
      h("div", { class: "row dealt-options" }, names),
      h("p", { class: "hint", "aria-live": "polite" }, cards[chosen].description),
      h(
        "div",
        { class: "row answers" },
        mainButton(t("rally-tricksy-keep", { option: cards[chosen].name }), () =>
          session.answer({ type: "choose", choice: chosen }),
        ),
      ),
    ],
  };
}
