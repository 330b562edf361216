// Actions that are on their way to the table, and what to call them.
import { t } from "../shell/catalogues.js";

/** This round's unanswered actions of one type, oldest first. @param {Ricochet.Play} session @param {string} type */
export const pendingOf = ({ pending, view }, type) =>
  pending.filter((action) => action.type === type && (action.round ?? view.round) === view.round);

/** An action as the subject of a sentence. @param {Action} action */
export function describe(action) {
  switch (action.type) {
    case "bid":
      return t("ricochet-action.bid", { moves: Number(action.moves) });
    case "route":
      return t("ricochet-action.route", { moves: /** @type {Ricochet.Move[]} */ (action.moves).length });
    case "hardest_route":
      return t("ladder-action.hardest");
    case "hint":
      return t("ladder-action.hint");
    case "move":
      return t("ricochet-action.move");
    case "give_up":
      return t("ricochet-action.give-up");
    case "skip":
      return action.skip === false ? t("ricochet-action.keep") : t("ricochet-action.skip");
    case "done":
      return action.done === false ? t("ricochet-action.wait") : t("ricochet-action.move-on");
    default:
      return null;
  }
}
