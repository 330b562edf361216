// What is selected in a question but not confirmed. It is what plays if time runs out.

/** @param {Rally.Play} session @param {Rally.Answer} answer */
export const select = (session, answer) => session.answer({ type: "select", answer });

/** @param {Rally.View} view */
export const cardToDeclare = ({ selected, default_card, flop }) =>
  selected?.type === "declare" ? selected.card : (default_card ?? flop[0]);

/** An index into the offer's choices. @param {Rally.View} view */
export const choiceToMake = ({ selected, offer }) =>
  selected?.type === "choose" ? selected.choice : (offer?.default ?? 0);

/** @param {Rally.View} view @returns {{type: "reenter", at: Cell, facing: Direction, power_down: boolean}} */
export function entryToMake({ selected, entries }) {
  if (selected?.type !== "reenter") return { type: "reenter", ...entries[0], power_down: false };
  return { ...selected, at: selected.at ?? entries[0].at };
}
