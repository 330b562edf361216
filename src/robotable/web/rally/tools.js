// The buttons that stand beside a hand: powering down, and what option cards allow while programming.
import { h } from "preact";
import { useState } from "preact/hooks";
import { Dialog, button, mainButton } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { cardLabel, glyph } from "./cards.js";
import { optionCard } from "./option-cards.js";

/** @param {string} caption @param {Children} face @param {() => unknown} act @param {Record<string, unknown>} [more] */
const tool = (caption, face, act, more) =>
  button([h("small", null, caption), h("span", null, face)], act, { class: "tool", ...more });

/** @param {Rally.Play} session @param {Rally.Figure} figure */
export const mayPowerDown = ({ view }, figure) => figure.damage > 0 && view.may_power_down;

/** @param {Rally.Intent} intent @param {(intent: Rally.Intent) => void} change */
export const powerSwitch = (intent, change) =>
  tool(
    "Power down",
    [icon("power"), intent === "ask" ? "Ask" : intent ? "Yes" : "No"],
    () => change(intent === "ask" ? false : intent ? "ask" : true),
    {
      class: `tool ${intent === true ? "on" : ""}`,
      title: "Sit out the next turn to repair all damage. “Ask” waits for the robots before you.",
    },
  );

/** R49, R51. @param {string} option @param {boolean} on @param {(() => void) | null} toggle  null if nothing can be paired now */
export const pairSwitch = (option, on, toggle) =>
  tool(optionCard(option).name.split(" ")[0], "Pair", () => toggle?.(), {
    disabled: !toggle,
    "aria-pressed": on,
    "aria-label": `Pair with ${optionCard(option).name}`,
  });

/** R54. @param {Rally.Play} session */
export const flywheel = ({ view, answer }) =>
  tool("Take", [icon("plus"), glyph(view.stored.flywheel)], () => answer({ type: "take_stored" }), {
    "aria-label": `Take ${cardLabel(view.stored.flywheel)} from the Flywheel`,
  });

/** R65. @param {{session: Rally.Play}} props */
export function Recompile({ session }) {
  const [open, setOpen] = useState(false);
  /** @param {string | null} discard */
  const recompile = (discard) => () => {
    setOpen(false);
    session.answer({ type: "recompile", discard });
  };
  return [
    tool("Redeal", icon("again"), () => setOpen(true), { "aria-label": "Recompile" }),
    open &&
      h(
        Dialog,
        { title: "Recompile", close: () => setOpen(false) },
        h("p", null, optionCard("recompile").description),
        mainButton("New hand, for 1 damage", recompile(null)),
        session.view.fitted.map(({ card }) =>
          button(`New hand, giving up ${optionCard(card).name}`, recompile(card)),
        ),
      ),
  ];
}
