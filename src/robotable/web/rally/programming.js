// Building a program by tapping or dragging, and pencilling flop cards into open registers.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { button, mainButton, useKeys } from "../shell/controls.js";
import { cardFace, cardLabel } from "./cards.js";
import { draggable } from "./drag.js";
import { SuggestButton } from "./helper.js";
import { flopToken, registerSlot } from "./registers.js";
import { Recompile, flywheel, mayPowerDown, pairSwitch, powerSwitch } from "./tools.js";

/** @typedef {{slot: Rally.Slot, pencil?: number | null, pair?: Rally.Pair | null}} Entry */
/** @typedef {{entries: Entry[], intent: Rally.Intent}} Plan */

/** @type {Entry} */
const VACANT = { slot: null };
const WIDEST_ROW = 7;

/** @param {Omit<Wire.Rally.Draft, "type">} draft @returns {Plan} */
const planOf = ({ registers, pencils, pairs, power_down }) => ({
  entries: registers.map((slot, index) =>
    slot === null
      ? VACANT
      : { slot, pencil: pencils?.[index], pair: /** @type {Rally.Pair} */ (pairs?.[index]) },
  ),
  intent: power_down ?? false,
});

/** The plan lives here so that a tap answers at once; the server keeps a copy. @param {Rally.Play} session @param {boolean} sending */
function usePlan(session, sending) {
  const { draft, pencils, pairs, power_down } = session.view;
  const plan = useRef(planOf({ registers: draft, pencils, pairs, power_down }));
  const [, redraw] = useState({});
  /** @param {"draft" | "program"} type */
  const submit = (type) => {
    const { entries, intent } = plan.current;
    return session.answer({
      type,
      registers: entries.map(({ slot }) => slot),
      pencils: entries.map(({ pencil }) => pencil ?? null),
      pairs: entries.map(({ pair }) => pair ?? null),
      power_down: intent,
    });
  };
  /** @param {Partial<Plan>} changes */
  const change = (changes) => {
    if (sending) return;
    plan.current = { ...plan.current, ...changes };
    redraw({});
    submit("draft");
  };
  /** Put an entry in a register. What was there goes to `from`, or back to the hand. @param {Entry} entry @param {number | null} to @param {number} [from] */
  const put = (entry, to, from = -1) =>
    change({
      entries: plan.current.entries.map((old, index, all) =>
        index === to ? entry : index === from ? (all[to ?? -1] ?? VACANT) : old,
      ),
    });
  return { plan, change, put, submit };
}

/** While `sending`, the program is on its way and cannot be changed. @param {{session: Rally.Play, figure: Rally.Figure, sending: boolean, tip?: Children}} props */
export function Programming({ session, figure, sending, tip }) {
  const { hand, flop, program, pairs, programmable, pairable, most_pairs, option_actions } = session.view;
  const { plan, change, put, submit } = usePlan(session, sending);
  const [pairing, setPairing] = useState(/** @type {Rally.View["pairable"][0] | null} */ (null));
  const entries = () => plan.current.entries;
  const free = () => entries().findIndex(({ slot }, index) => slot === null && programmable[index]);
  /** @param {number} card */
  const placeOf = (card) => entries().findIndex(({ slot, pair }) => slot === card || pair?.card === card);
  /** The last register whose move card could take a partner. @param {NonNullable<typeof pairing>} way */
  const single = (way) =>
    entries().filter(({ pair }) => pair).length < most_pairs && way.turns.some((card) => placeOf(card) < 0)
      ? entries().findLastIndex(({ slot, pair }) => !pair && way.moves.includes(Number(slot)))
      : -1;
  const partnering = pairing && single(pairing) >= 0 ? pairing : null;
  /** @param {Entry} entry */
  const append = (entry) => free() >= 0 && put(entry, free());
  /** @param {number} card */
  const toggle = (card) => {
    const place = placeOf(card);
    setPairing(null);
    if (place >= 0)
      return put(entries()[place].slot === card ? VACANT : { ...entries()[place], pair: null }, place);
    if (!partnering?.turns.includes(card)) return append({ slot: card });
    put({ ...entries()[single(partnering)], pair: { card, option: partnering.option } }, single(partnering));
  };
  useKeys((key) => {
    const last = entries().findLastIndex(({ slot }) => slot !== null);
    if (key === "Backspace" && last >= 0) put(VACANT, last);
    if (hand[Number(key) - 1]) toggle(hand[Number(key) - 1]);
    return key === "Backspace" || Number(key) > 0;
  });

  const registers = entries().map((entry, index) =>
    registerSlot(
      programmable[index]
        ? { ...entry, locked: false, staysOpen: flop.length > 0 }
        : { slot: program[index], pair: pairs[index], locked: true },
      index,
      {
        onClick: () => entries()[index].slot !== null && put(VACANT, index),
        ...(entry.slot === null ? {} : draggable((to) => put(entries()[index], to, index))),
      },
    ),
  );
  const cards = hand.map((card) =>
    button(cardFace(card), () => toggle(card), {
      key: card,
      class: "playing-card",
      "data-card": card,
      "aria-label": cardLabel(card),
      "aria-pressed": placeOf(card) >= 0,
      disabled: Boolean(partnering && (!partnering.turns.includes(card) || placeOf(card) >= 0)),
      ...draggable((to) => to !== null && put(entries()[placeOf(card)] ?? { slot: card }, to, placeOf(card))),
    }),
  );
  const tools = [
    session.table.seats[figure.seat]?.helped &&
      h(SuggestButton, { code: session.table.code, take: (draft) => change(planOf(draft)) }),
    ...pairable.map((way) => {
      const on = way.option === partnering?.option;
      return pairSwitch(way.option, on, single(way) < 0 ? null : () => setPairing(on ? null : way));
    }),
    option_actions.includes("take_stored") && flywheel(session),
    option_actions.includes("recompile") && h(Recompile, { session }),
    mayPowerDown(session, figure) && powerSwitch(plan.current.intent, (intent) => change({ intent })),
  ].filter(Boolean);
  const opens = [...flop, null].map((pencil) =>
    button(pencil ? cardFace(pencil) : flopToken(null), () => append({ slot: "open", pencil }), {
      class: `playing-card ${pencil ? "" : "token"}`,
      "data-card": pencil ?? "open",
      "aria-label": pencil ? t("rally-pencil-in", { card: cardLabel(pencil) }) : t("rally-leave-open"),
      ...draggable((to) => to !== null && put({ slot: "open", pencil }, to)),
    }),
  );
  const count = cards.length + tools.length;
  const columns = Math.min(
    WIDEST_ROW,
    Math.max(5, count > WIDEST_ROW && !flop.length ? Math.ceil(count / 2) : count),
  );
  return h(
    "fieldset",
    { class: "programming", disabled: sending },
    h(
      "div",
      { class: "cards registers" },
      registers,
      mainButton(
        sending ? h("small", null, t("rally-program-sending")) : t("rally-program-done"),
        () => submit("program"),
        {
          disabled: free() >= 0 && !flop.length,
        },
      ),
    ),
    h(
      "div",
      {
        class: "cards hand",
        role: "group",
        "aria-label": t("rally-hand"),
        style: { "--columns": String(columns) },
      },
      cards,
      tools,
    ),
    tip,
    flop.length > 0 && h("div", { class: "cards flop", role: "group", "aria-label": t("rally-flop") }, opens),
    h("p", { class: "keys" }, t("rally-hand-keys")),
  );
}
