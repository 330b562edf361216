// What the table is waiting for, and what happens when the clock runs out.
import { namesOf } from "../shell/session.js";
import { counted, listed, namer } from "../shell/words.js";
import { cardName } from "./cards.js";
import { faceDown, optionCard } from "./option-cards.js";

/** What the ghost has to say, if it is worth saying. @param {Rally.View} view @param {Rally.Figure} figure */
function forecast({ ghost }, figure) {
  const end = ghost.at(-1);
  if (end?.destroyed) return `Careful: register ${end.register} destroys you`;
  if (end && end.flags > figure.flags) return `This reaches flag ${end.flags}`;
  return `Program your way to flag ${figure.flags + 1}`;
}

/** @param {Rally.View} view */
function blindPencil({ draft, pencils }) {
  const gap = draft.findIndex((slot, index) => slot === "open" && !pencils[index]);
  return gap >= 0 && pencils.slice(gap).some(Boolean);
}

/** @param {Rally.View} view */
function turnOf({ turn, variants: { turn_cap } }) {
  return turn === turn_cap ? "Last turn" : `Turn ${turn}${turn_cap ? ` of ${turn_cap}` : ""}`;
}

/** A face-down card asks nothing, so its owner must be told that it lies idle. @param {Rally.View} view @param {Rally.Figure} figure */
function idleCard(view, figure) {
  const idle = faceDown(view, figure).find(({ card }) =>
    view.standing_choices.some((each) => each.card === card && each.current === "never"),
  );
  return idle && `${optionCard(idle.card).name} is face down and idle: tap the board’s chip to arm it.`;
}

/** @param {Rally.Play} session @param {Rally.Figure | undefined} figure @returns {[string, string]} */
export function headline(session, figure) {
  const { view } = session;
  const name = namer(namesOf(session));
  const who = listed(view.awaited.map(name));
  const mine = figure && view.asked;
  const declared = view.declared
    ? `${name(view.declared.seat)} declares ${cardName(view.declared.card)}`
    : "";
  const { rivals = [], using = [] } = view.outcomes ?? {};
  const supposed = [
    ...rivals.map((seat) => `${name(seat)} trumping`),
    ...using.map((card) => optionCard(card).name),
  ];
  const lapse = `At 0 empty registers ${view.flop.length ? "stay open" : "get random cards"}.`;
  switch (view.phase) {
    case "programming":
      return [
        mine ? forecast(view, figure) : `Waiting for ${who}`,
        mine && blindPencil(view)
          ? "A pencil after a plain FLOP has no preview, so you will be asked."
          : `${turnOf(view)}. ${(mine && idleCard(view, figure)) || lapse}`,
      ];
    case "announcing":
      return [
        mine ? "Power down next turn?" : `${who} may announce a power down`,
        "At 0 the robot keeps running.",
      ];
    case "declaring":
      return [
        mine ? `Declare for register ${view.register}` : `${who} declares for register ${view.register}`,
        view.default_card
          ? `At 0 you declare ${cardName(view.default_card)}.`
          : "At 0 a pencilled or safe card is played.",
      ];
    case "trumping":
      if (!mine) return [declared, `${who} may trump. At 0 they wait.`];
      return [
        `${declared}. Go first?`,
        `${supposed.length ? `Shown with ${listed(supposed)}. ` : ""}At 0 you wait.`,
      ];
    case "waking":
      return [mine ? "Wake up, or stay down?" : `${who} may stay powered down`, "At 0 the robot wakes."];
    case "reentering":
      return [mine ? "Choose how you re-enter" : `${who} is re-entering`, "At 0 the robot faces its flag."];
    case "choosing":
      if (!mine || !view.offer)
        return [`${who} decides on ${optionCard(view.deciding).name}`, "At 0 the usual choice is made."];
      return [
        view.offer.question,
        `${optionCard(view.deciding).name}. At 0: ${view.offer.choices[view.offer.default].label}.`,
      ];
    case "finished":
      if (view.winners.length && !view.robots.some(({ place }) => place))
        return ["The race is over", `The robot furthest along after ${counted(view.turn, "turn")} wins.`];
      return ["The race is over", `${view.course.name}, in ${counted(view.turn, "turn")}.`];
  }
}
