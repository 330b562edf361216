// Actions that are on their way to the table, and what to call them.
import { counted } from "../shell/words.js";

/** This round's unanswered actions of one type, oldest first. @param {Ricochet.Play} session @param {string} type */
export const pendingOf = ({ pending, view }, type) =>
  pending.filter((action) => action.type === type && (action.round ?? view.round) === view.round);

/** An action as the subject of a sentence. @param {Action} action */
export function describe(action) {
  switch (action.type) {
    case "bid":
      return `Your bid of ${action.moves}`;
    case "route":
      return `Your route of ${counted(/** @type {Ricochet.Move[]} */ (action.moves).length, "move")}`;
    case "move":
      return "Your move";
    case "give_up":
      return "Your choice to give up";
    case "skip":
      return action.skip === false ? "Your vote to keep the chip" : "Your vote to skip the chip";
    case "done":
      return action.done === false ? "Your vote to wait" : "Your vote to move on";
    default:
      return null;
  }
}
