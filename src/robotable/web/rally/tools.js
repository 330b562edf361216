// The buttons that stand beside a hand: powering down, and what option cards allow while programming.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shell/catalogues.js";
import { Dialog, button, mainButton } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { cardLabel, glyph } from "./cards.js";
import { optionCard } from "./content.js";

/** @param {string} caption @param {Children} face @param {() => unknown} act @param {Record<string, unknown>} [more] */
const tool = (caption, face, act, more) =>
  button([h("small", null, caption), h("span", null, face)], act, { class: "tool", ...more });

/** @param {Rally.Play} session @param {Rally.Figure} figure */
export const mayPowerDown = ({ view }, figure) => figure.damage > 0 && view.may_power_down;

/** @param {Rally.Intent} intent @param {(intent: Rally.Intent) => void} change */
export const powerSwitch = (intent, change) =>
  tool(
    t("rally-power-switch"),
    [
      icon("power"),
      intent === "ask"
        ? t("rally-power-switch.ask")
        : intent
          ? t("rally-power-switch.yes")
          : t("rally-power-switch.no"),
    ],
    () => change(intent === "ask" ? false : intent ? "ask" : true),
    {
      class: `tool ${intent === true ? "on" : ""}`,
      title: t("rally-power-switch.help"),
    },
  );

/** Makes the next turn card tapped share a register with a move card (R49, R51). @param {string} option @param {boolean} on @param {(() => void) | null} toggle  null if nothing can be paired now */
export const pairSwitch = (option, on, toggle) =>
  tool(t("rally-pair.short", { id: option }), t("rally-pair"), () => toggle?.(), {
    disabled: !toggle,
    "aria-pressed": on,
    "aria-label": t("rally-pair.label", { option: optionCard(option).name }),
  });

/** Takes the Flywheel's stored card into the hand (R54). @param {Rally.Play} session */
export const flywheel = ({ view, answer }) =>
  tool(
    t("rally-flywheel"),
    [icon("plus"), glyph(view.stored.flywheel)],
    () => answer({ type: "take_stored" }),
    {
      "aria-label": t("rally-flywheel.label", { card: cardLabel(view.stored.flywheel) }),
    },
  );

/** Asks for a new hand, and how to pay for it (R65). @param {{session: Rally.Play}} props */
export function Recompile({ session }) {
  const [open, setOpen] = useState(false);
  const { name, description } = optionCard("recompile");
  /** @param {string | null} discard */
  const recompile = (discard) => () => {
    setOpen(false);
    session.answer({ type: "recompile", discard });
  };
  return [
    tool(t("rally-recompile"), icon("again"), () => setOpen(true), { "aria-label": name }),
    open &&
      h(
        Dialog,
        { title: name, close: () => setOpen(false) },
        h("p", null, description),
        mainButton(t("rally-recompile.for-damage"), recompile(null)),
        session.view.fitted.map(({ card }) =>
          button(t("rally-recompile.for-option", { option: optionCard(card).name }), recompile(card)),
        ),
      ),
  ];
}
