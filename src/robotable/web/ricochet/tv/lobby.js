// Ricochet Robots in a TV's lobby.
import { h } from "preact";
import { t } from "../../shell/catalogues.js";
import { choiceTags } from "../../shell/tv/lobby.js";
import { chosenInBrief } from "../setup.js";

export { scenes } from "./scenes.js";

/** @param {{options: Options}} props */
export function Chosen({ options }) {
  const mode = String(options.mode);
  const chosen = chosenInBrief(options).map(({ label, value }) =>
    value ? t("ricochet-tv-choice", { setting: label, value }) : label,
  );
  return [
    h("h2", null, t("ricochet-mode", { mode })),
    h("p", { class: "about" }, t("ricochet-mode.help", { mode })),
    choiceTags(chosen),
  ];
}
