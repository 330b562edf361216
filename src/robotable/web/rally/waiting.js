// The controls while others decide: one's program, pencils that can still be changed, and the re-watch.
import { h } from "preact";
import { button } from "../shell/controls.js";
import { namesOf, useUnconfirmed } from "../shell/session.js";
import { cardFace, cardLabel } from "./cards.js";
import { buttonHolder, flopRow, programmed, registerSlot } from "./registers.js";
import { mayPowerDown, powerSwitch } from "./tools.js";

/** @type {Record<Rally.Figure["condition"], string>} */
const HINTS = {
  running: "Your program is in. Tap a cell to learn what it does.",
  down: "You are powered down this turn.",
  destroyed: "You re-enter when the turn ends.",
  out: "You are out of lives. Stay and watch.",
  finished: "You have finished. The rest race for places.",
};

/** @param {{session: Rally.Play, scene: Rally.Scene, figure: Rally.Figure, looks: Rally.Looks}} props */
export function Waiting({ session, scene, figure, looks }) {
  const { view } = session;
  const [pencils, setPencils] = useUnconfirmed(view.pencils, (changed) =>
    session.send({ type: "pencil", pencils: changed }),
  );
  const [intent, setIntent] = useUnconfirmed(view.power_down, (changed) =>
    session.send({ type: "power_down", power_down: changed }),
  );
  const hint =
    view.phase === "waking" || view.phase === "reentering"
      ? "The next deal follows in a moment."
      : HINTS[figure.condition];
  const running = figure.condition === "running";
  const current = view.register + +(view.acted.includes(figure.seat) || view.declared?.seat === figure.seat);
  const registers = programmed(scene, figure, pencils()).map((register) =>
    view.flop.length && running && register.slot === null
      ? { ...register, slot: /** @type {const} */ ("open") }
      : register,
  );
  const changeable = registers.flatMap(({ slot, locked }, index) =>
    slot === "open" && !locked && index + 1 >= current ? [index] : [],
  );
  /** @param {number | undefined} register @param {number | null} card */
  const pencil = (register, card) =>
    setPencils(pencils().map((old, index) => (index === register ? card : old)));
  const unpencilled = () => changeable.find((index) => !pencils()[index]);
  const next = unpencilled();
  const names = namesOf(session);
  const flop =
    next === undefined
      ? flopRow(view, looks, names, view.declared?.card)
      : h(
          "div",
          { class: "cards flop", role: "group", "aria-label": "The flop" },
          view.flop.map((card) =>
            button(cardFace(card), () => pencil(unpencilled(), card), {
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
    ),
    flop,
    // The switch keeps away from where Done was, since powering down is binding.
    h(
      "div",
      { class: "row waiting" },
      view.phase === "programming" &&
        running &&
        mayPowerDown(session, figure) &&
        powerSwitch(intent(), setIntent),
      h("p", { class: "hint", "data-main": true }, advice),
    ),
  ];
}
