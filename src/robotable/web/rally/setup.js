// The options of a table, personal settings, and the rules in brief.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { OptionRow, optionRows } from "../shell/controls.js";
import { paceChoice } from "../shell/pace.js";
import { hyphenated } from "../shell/server-words.js";
import { HelperChoice } from "./helper.js";
import { Picker } from "./picker.js";
import { VariantSwitches, consistent, durations, variantList } from "./variants.js";

/** @param {string} key @param {Choice["values"]} [values]  none for a switch @returns {Choice} */
const choice = (key, values) => ({
  key,
  label: t(`rally-setting-${hyphenated(key)}`),
  help: t(`rally-setting-${hyphenated(key)}.help`),
  values,
});

const livesChoice = () =>
  choice("lives", [
    [3, "3"],
    [4, "4"],
    [Infinity, t("rally-setting-lives.unlimited")],
  ]);

const turnCapChoice = () =>
  choice("turn_cap", [
    [null, t("rally-setting-turn-cap.none")],
    ...[5, 8, 10, 15, 20, 30].map(
      (turns) => /** @type {[number, string]} */ ([turns, t("rally-setup-turns", { turns })]),
    ),
  ]);

const trumpChoice = () =>
  choice(
    "ask_to_trump",
    ["matters", "always", "never"].map((when) => [when, t(`rally-setting-ask-to-trump.${when}`)]),
  );

/** @param {SetupProps} props */
export function Setup(props) {
  const { options } = props;
  const change = props.change && ((/** @type {Options} */ next) => props.change?.(consistent(options, next)));
  /** @param {number} lives */
  const setLives = (lives) =>
    change?.({ ...options, lives: lives === Infinity ? 3 : lives, unlimited_lives: lives === Infinity });
  const timer =
    options.turn_seconds || options.pace_hours ? [] : [choice("timer", durations(30, 60, 120, 300))];
  return [
    !change && variantList(options),
    h(Picker, props),
    change && h(VariantSwitches, { options, change }),
    optionRows([paceChoice(t("rally-setting-pace-help"), options.pace_hours), ...timer], options, change),
    h(OptionRow, {
      choice: livesChoice(),
      value: options.unlimited_lives ? Infinity : options.lives,
      change: change && setLives,
    }),
    optionRows(
      [turnCapChoice(), choice("option_cards"), choice("ghost"), choice("play_on")],
      options,
      change,
    ),
    h(HelperChoice, { session: props.session }),
  ];
}

/** @param {{session: Rally.Play}} props */
export const Settings = ({ session }) => [
  session.view.variant === "holdem" && session.view.ask_to_trump
    ? h(OptionRow, {
        choice: trumpChoice(),
        value: session.view.ask_to_trump,
        change: (when) => session.send({ type: "ask_to_trump", when }),
      })
    : null,
  h(HelperChoice, { session }),
];

/** @param {Options} options */
export const howToPlay = (options) => [
  t("rally-howto-flags"),
  ...(options.variant === "holdem"
    ? [t("rally-howto-hole-cards"), t("rally-howto-open-registers"), t("rally-howto-trumps")]
    : [t("rally-howto-program")]),
  ...(options.pace_hours ? [t("rally-howto-slow", { variant: String(options.variant) })] : []),
  t("rally-howto-board"),
  options.factory_rejects ? t("rally-howto-damage") : t("rally-howto-damage-and-power-down"),
  ...(options.option_cards
    ? [t("rally-howto-option-cards", { sites: options.option_world ? "all" : "hammer" })]
    : []),
  t("rally-howto-destroyed", { lives: options.unlimited_lives ? "unlimited" : "limited" }),
];
