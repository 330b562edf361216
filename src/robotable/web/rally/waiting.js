// The controls while others decide: one's program, pencils that can still be changed, and the re-watch.
import { h } from "preact";
import { button } from "../shell/controls.js";
import { namesOf } from "../shell/session.js";
import { cardFace, cardLabel } from "./cards.js";
import { buttonHolder, flopRow, programmed, registerSlot } from "./registers.js";
import { powerSwitch } from "./tools.js";

/** @param {{session: Rally.Play, figure: Rally.Figure, looks: Rally.Looks, hint: string}} props */
export function Waiting({ session, figure, looks, hint }) {
  const { view } = session;
  const running = figure.condition === "running";
  const current = view.register + +(view.acted.includes(figure.seat) || view.declared?.seat === figure.seat);
  const registers = programmed(view, figure, view.pencils).map((register) =>
    view.flop.length && running && register.slot === null
      ? { ...register, slot: /** @type {const} */ ("open") }
      : register,
  );
  const changeable = registers.flatMap(({ slot, locked }, index) =>
    slot === "open" && !locked && index + 1 >= current ? [index] : [],
  );
  /** @param {number} register @param {number | null} card */
  const pencil = (register, card) =>
    session.send({
      type: "pencil",
      pencils: view.pencils.map((old, index) => (index === register ? card : old)),
    });
  const next = changeable.find((index) => !view.pencils[index]);
  const names = namesOf(session);
  const flop =
    next === undefined
      ? flopRow(view, looks, names, view.declared?.card)
      : h(
          "div",
          { class: "cards flop", role: "group", "aria-label": "The flop" },
          view.flop.map((card) =>
            button(cardFace(card), () => pencil(next, card), {
              class: "playing-card",
              "aria-label": `Pencil in ${cardLabel(card)}`,
            }),
          ),
          buttonHolder(view, looks, names),
        );
  const advice = changeable.length
    ? next === undefined
      ? "Tap a pencilled card to change it."
      : `Tap a flop card to pencil it into register ${next + 1}.`
    : hint;
  return [
    h(
      "div",
      { class: "cards registers" },
      registers.map((register, index) =>
        registerSlot(
          register,
          index,
          changeable.includes(index) ? { onClick: () => pencil(index, null) } : undefined,
        ),
      ),
      view.phase === "programming" &&
        running &&
        figure.damage > 0 &&
        powerSwitch(view.power_down, (intent) => session.send({ type: "power_down", power_down: intent })),
    ),
    flop,
    h("p", { class: "hint", "data-main": true }, advice),
  ];
}
