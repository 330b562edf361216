// What the table is waiting for, and what happens when the clock runs out.
import { namesOf } from "../shell/session.js";
import { COMPASS, counted, listed, namer } from "../shell/words.js";
import { describe, isFinal } from "./actions.js";
import { cardName } from "./cards.js";
import { faceDown, optionCard } from "./option-cards.js";
import { cardToDeclare, choiceToMake, entryToMake } from "./selection.js";

/** What the ghost has to say, if it is worth saying. @param {Rally.View} view @param {Rally.Figure} figure */
function forecast({ ghost }, figure) {
  const end = ghost.at(-1);
  if (end?.destroyed) return `Careful: register ${end.register} destroys you`;
  if (end && end.flags > figure.flags) return `This reaches flag ${end.flags}`;
  return `Program your way to flag ${figure.flags + 1}`;
}

/** The ghost stops at an open register with no card pencilled in. @param {Rally.View} view */
function blindPencil({ draft, pencils, programmable }) {
  const gap = draft.findIndex(
    (slot, index) => programmable[index] && typeof slot !== "number" && !pencils[index],
  );
  const blind = gap >= 0 && pencils.slice(gap).some(Boolean);
  return blind && `Choose a card for register ${gap + 1} to see where the later ones lead.`;
}

/** @param {Rally.View} view */
function turnOf({ turn, variants: { turn_cap } }) {
  return turn === turn_cap ? "Last turn" : `Turn ${turn}${turn_cap ? ` of ${turn_cap}` : ""}`;
}

/** @param {Rally.View} view */
function wayOfEntry(view) {
  const { facing, power_down } = entryToMake(view);
  return `as shown, facing ${COMPASS[facing]}${power_down ? " and powered down" : ""}`;
}

/** What the power-down switch is set to, unless that is No. @param {Rally.View} view */
function powerDown({ power_down }) {
  if (power_down === "ask") return "You will be asked about powering down, after the robots before you.";
  return power_down && "Next turn you sit out, powered down, and repair all damage.";
}

/** A face-down card asks nothing, so its owner must be told that it lies idle. @param {Rally.View} view @param {Rally.Figure} figure */
function idleCard(view, figure) {
  const idle = faceDown(view, figure).find(({ card }) =>
    view.standing_choices.some((each) => each.card === card && each.current === "never"),
  );
  return idle && `${optionCard(idle.card).name} is face down and idle: tap the board’s chip to arm it.`;
}

/** @param {Rally.Play} session @param {Rally.Figure | undefined} figure @returns {[string, string]} */
function question(session, figure) {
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
  const lapse = view.flop.length
    ? "Registers left empty stay open for the flop."
    : "If time runs out, empty registers get random cards.";
  switch (view.phase) {
    case "programming":
      return [
        mine ? forecast(view, figure) : `Waiting for ${who}`,
        (mine && blindPencil(view)) ||
          `${turnOf(view)}. ${powerDown(view) || (mine && idleCard(view, figure)) || lapse}`,
      ];
    case "announcing":
      return [
        mine ? "Power down next turn?" : `${who} may announce a power down`,
        "If time runs out, the robot keeps running.",
      ];
    case "declaring":
      return [
        mine ? `Declare for register ${view.register}` : `${who} declares for register ${view.register}`,
        mine
          ? `If time runs out, you declare ${cardName(cardToDeclare(view))}.`
          : "If time runs out, a card is declared for them.",
      ];
    case "trumping":
      if (!mine) return [declared, `${who} may trump. If time runs out, they wait.`];
      return [
        `${declared}. Go first?`,
        `${supposed.length ? `Shown with ${listed(supposed)}. ` : ""}If time runs out, you wait.`,
      ];
    case "waking":
      return [
        mine ? "Wake up, or stay down?" : `${who} may stay powered down`,
        "If time runs out, the robot wakes.",
      ];
    case "reentering":
      if (!mine) return [`${who} is re-entering`, "If time runs out, the robot comes back by itself."];
      return ["Choose how you re-enter", `If time runs out, you re-enter ${wayOfEntry(view)}.`];
    case "choosing":
      if (!mine || !view.offer)
        return [
          `${who} decides on ${optionCard(view.deciding).name}`,
          "If time runs out, the usual choice is made.",
        ];
      return [
        view.offer.question,
        `${optionCard(view.deciding).name}. If time runs out: ${view.offer.choices[choiceToMake(view)].label}.`,
      ];
    case "finished":
      if (view.winners.length && !view.robots.some(({ place }) => place))
        return ["The race is over", `The robot furthest along after ${counted(view.turn, "turn")} wins.`];
      return ["The race is over", `${view.course.name}, in ${counted(view.turn, "turn")}.`];
  }
}

/**
 * @param {Rally.Play} session @param {Rally.Figure | undefined} figure
 * @param {Action} [unsent]  an answer that the table has not taken yet @returns {[string, string]}
 */
export function headline(session, figure, unsent) {
  if (unsent && isFinal(unsent))
    return ["Sending…", `${describe(unsent)} counts if it reaches the table in time.`];
  const [title, detail] = question(session, figure);
  return [
    title,
    unsent && !session.online ? "Your choice is saved here. It is sent when the connection is back." : detail,
  ];
}
