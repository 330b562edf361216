// The player's actions: what to call them, and keeping an answer on this device until the table has it.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { recall, remember } from "../shell/preferences.js";
import { toast } from "../shell/toasts.js";
import { cardName } from "./cards.js";
import { optionCard } from "./content.js";

/** @typedef {{owner: string, question: string, action: Action}} Unsent */

const STORE = "rally-unsent";
const MOST_KEPT = 10;
/** These leave the question open, and the next one replaces them. */
export const PROVISIONAL = ["draft", "select"];

/** @param {Action | undefined} action */
export const isFinal = (action) => action !== undefined && !PROVISIONAL.includes(action.type);

/** @param {Action} action @returns {string | null} */
export function describe(action) {
  const names = {
    program: () => t("rally-action-program"),
    declare: () => t("rally-action-declare", { card: cardName(Number(action.card)) }),
    trump: () => (action.trump ? t("rally-action-trump") : t("rally-action-wait")),
    power_down: () => t("rally-action-power-down"),
    reenter: () => t("rally-action-reenter"),
    choose: () => t("rally-action-choose"),
    standing_choice: () =>
      t("rally-action-standing-choice", { option: optionCard(String(action.card)).name }),
    ask_to_trump: () => t("rally-action-ask-to-trump"),
    recompile: () => t("rally-action-recompile"),
    take_stored: () => t("rally-action-take-stored"),
  };
  return names[/** @type {keyof typeof names} */ (action.type)]?.() ?? null;
}

/** The view as it will be when the table has this action. @param {Rally.Play} session @param {Action} action @returns {Rally.View} */
function showing({ view, online }, action) {
  if (view.phase !== "programming")
    return {
      ...view,
      selected: /** @type {Rally.Answer} */ (action.type === "select" ? action.answer : action),
    };
  const {
    registers = view.draft,
    pencils = view.pencils,
    pairs = view.pairs,
    power_down = view.power_down,
  } = action;
  // Only the server can work out the ghost, so offline it would show where other cards lead.
  const ghost = online ? view.ghost : [];
  return /** @type {Rally.View} */ ({ ...view, draft: registers, pencils, pairs, power_down, ghost });
}

/** @returns {Unsent[]} */
const allUnsent = () => recall(STORE, []);

/**
 * The session with an `answer` that outlives a reload: the page sends it again if the question is still open.
 * `unsent` is the latest answer that the table has not taken. The view already shows it.
 * @param {Rally.Play} session
 */
export function useKeptAnswer(session) {
  const { table, seat, view } = session;
  const owner = `${table.game_id} ${seat}`;
  const question = `${table.question} ${view.hand}`; // Recompile deals a new hand for the same question.
  const [kept, setKept] = useState(() => allUnsent().find((each) => each.owner === owner));
  const latest = useRef(kept);
  /** @param {Unsent | undefined} next */
  const keep = (next) => {
    const others = allUnsent().filter((each) => each.owner !== owner);
    remember(STORE, [...others, ...(next ? [next] : [])].slice(-MOST_KEPT));
    latest.current = next;
    setKept(next);
  };

  /** @param {Action} action */
  const answer = async (action) => {
    const unsent = { owner, question, action };
    keep(unsent);
    const taken = await session.answer(action);
    if (latest.current !== unsent) return taken;
    // The cards of a program that was refused stay placed, as a draft.
    if (taken || !["draft", "program"].includes(action.type)) keep(undefined);
    else keep({ ...unsent, action: { ...action, type: "draft" } });
    return taken;
  };

  const unsent = view.asked && kept?.question === question ? kept.action : undefined;
  useEffect(() => {
    if (unsent) return void answer(unsent);
    if (!kept) return;
    keep(undefined);
    // A program needs no warning: if it came too late, the screen says that time ran out.
    const name = kept.action.type !== "program" && describe(kept.action);
    if (name) toast(t("rally-unsent.missed", { action: name }));
  }, []);
  return { session: { ...session, answer, view: unsent ? showing(session, unsent) : view }, unsent };
}
