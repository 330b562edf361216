// Building a program by tapping or dragging, and pencilling flop cards into open registers.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { button, mainButton, useKeys } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { cardFace, cardLabel } from "./cards.js";
import { draggable } from "./drag.js";
import { flopToken, registerSlot } from "./registers.js";

/** @typedef {{slot: Rally.Slot, pencil: number | null}} Entry */
/** @typedef {{entries: Entry[], intent: Rally.Intent}} Plan */

/** @type {Entry} */
const VACANT = { slot: null, pencil: null };

/** @param {Rally.Intent} intent @param {(intent: Rally.Intent) => void} change */
export function powerSwitch(intent, change) {
  const word = intent === "ask" ? "Ask me" : intent ? "Yes" : "No";
  return button(
    [h("small", null, "Power down"), h("span", null, icon("power"), word)],
    () => change(intent === "ask" ? false : intent ? "ask" : true),
    {
      class: `power-switch ${intent === true ? "on" : ""}`,
      title: "Sit out the next turn to repair all damage. “Ask me” waits for the robots before you.",
    },
  );
}

/** The plan lives here so that a tap answers at once; the server keeps a copy. @param {Rally.Play} session */
function usePlan(session) {
  const { draft, pencils, power_down } = session.view;
  const plan = useRef(
    /** @type {Plan} */ ({
      entries: draft.map((slot, index) => ({ slot, pencil: pencils[index] })),
      intent: power_down,
    }),
  );
  const [, redraw] = useState({});
  /** @param {"draft" | "program"} type */
  const submit = (type) => {
    const { entries, intent } = plan.current;
    return session.answer({
      type,
      registers: entries.map(({ slot }) => slot),
      pencils: entries.map(({ pencil }) => pencil),
      power_down: intent,
    });
  };
  /** @param {Partial<Plan>} changes */
  const change = (changes) => {
    plan.current = { ...plan.current, ...changes };
    redraw({});
    submit("draft");
  };
  return { plan, change, submit };
}

/** @param {{session: Rally.Play, figure: Rally.Figure}} props */
export function Programming({ session, figure }) {
  const { hand, flop, program } = session.view;
  const { plan, change, submit } = usePlan(session);
  const unlocked = 5 - figure.locked;
  const entries = () => plan.current.entries;
  const free = () => entries().findIndex(({ slot }, index) => slot === null && index < unlocked);
  /** @param {Rally.Slot} card */
  const placeOf = (card) => entries().findIndex(({ slot }) => slot === card);
  /** Put an entry in a register. What was there goes to `from`, or back to the hand. @param {Entry} entry @param {number | null} to @param {number} [from] */
  const put = (entry, to, from = -1) =>
    change({
      entries: entries().map((old, index, all) =>
        index === to ? entry : index === from ? (all[to ?? -1] ?? VACANT) : old,
      ),
    });
  /** @param {Entry} entry */
  const append = (entry) => free() >= 0 && put(entry, free());
  /** @param {number} card */
  const toggle = (card) =>
    placeOf(card) < 0 ? append({ slot: card, pencil: null }) : put(VACANT, placeOf(card));
  useKeys((key) => {
    const last = entries().findLastIndex(({ slot }) => slot !== null);
    if (key === "Backspace" && last >= 0) put(VACANT, last);
    if (hand[Number(key) - 1]) toggle(hand[Number(key) - 1]);
    return key === "Backspace" || Number(key) > 0;
  });

  const registers = entries().map((entry, index) =>
    registerSlot(
      index < unlocked ? { ...entry, locked: false } : { slot: program[index], locked: true },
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
      ...draggable((to) => to !== null && put({ slot: card, pencil: null }, to, placeOf(card))),
    }),
  );
  const opens = [...flop, null].map((pencil) =>
    button(pencil ? cardFace(pencil) : flopToken(null), () => append({ slot: "open", pencil }), {
      class: `playing-card ${pencil ? "" : "token"}`,
      "data-card": pencil ?? "open",
      "aria-label": pencil ? `Pencil in ${cardLabel(pencil)}` : "Leave the next register open",
      ...draggable((to) => to !== null && put({ slot: "open", pencil }, to)),
    }),
  );
  return [
    h(
      "div",
      { class: "cards registers" },
      registers,
      mainButton("Done", () => submit("program"), { disabled: free() >= 0 }),
    ),
    h(
      "div",
      { class: "cards hand", role: "group", "aria-label": "Your hand" },
      cards,
      figure.damage > 0 && powerSwitch(plan.current.intent, (intent) => change({ intent })),
    ),
    flop.length > 0 && h("div", { class: "cards flop", role: "group", "aria-label": "The flop" }, opens),
    h("p", { class: "keys" }, "Number keys place the cards of your hand; Backspace takes one back."),
  ];
}
