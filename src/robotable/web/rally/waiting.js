// The controls while others decide: one's program, pencils that can still be changed, and the re-watch.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { namesOf, useUnconfirmed } from "../shell/session.js";
import { cardFace, cardLabel } from "./cards.js";
import { buttonHolder, flopRow, programmed, registerSlot } from "./registers.js";
import { mayPowerDown, powerSwitch } from "./tools.js";

/** @param {{session: Rally.Play, scene: Rally.Scene, figure: Rally.Figure, looks: Rally.Looks, tip?: Children}} props */
export function Waiting({ session, scene, figure, looks, tip }) {
  const { view } = session;
  const [pencils, setPencils] = useUnconfirmed(view.pencils, (changed) =>
    session.send({ type: "pencil", pencils: changed }),
  );
  const [intent, setIntent] = useUnconfirmed(view.power_down, (changed) =>
    session.send({ type: "power_down", power_down: changed }),
  );
  const hint =
    view.phase === "waking" || view.phase === "reentering"
      ? t("rally-waiting-for-deal")
      : t(`rally-waiting-${figure.condition}`);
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
          { class: "cards flop", role: "group", "aria-label": t("rally-flop") },
          view.flop.map((card) =>
            button(cardFace(card), () => pencil(unpencilled(), card), {
              class: "playing-card",
              "aria-label": t("rally-pencil-in", { card: cardLabel(card) }),
            }),
          ),
          buttonHolder(view, looks, names),
        );
  const advice = changeable.length
    ? next === undefined
      ? t("rally-waiting-change-pencil")
      : t("rally-waiting-pencil", { register: next + 1 })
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
    tip,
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
