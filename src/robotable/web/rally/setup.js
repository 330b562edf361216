// The options of a table, personal settings, and the rules in brief.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { OptionRow, optionRows } from "../shell/controls.js";
import { paceChoice } from "../shell/pace.js";
import { hyphenated } from "../shell/server-words.js";
import { inSequence } from "../shell/words.js";
import { HelperChoice } from "./helper.js";
import { Picker } from "./picker.js";
import { gameOf, gameRules, whyRuledOut } from "./teams/games.js";
import { GameChoice, Teams } from "./teams/lobby.js";
import { tipsAgain } from "./tips.js";
import { VariantSwitches, consistent, durations, variantList } from "./variants.js";

export { obstacle } from "./teams/lobby.js";

/** @param {string} key @param {Choice["values"]} [values]  none for a switch @returns {Choice} */
const choice = (key, values) => ({
  key,
  label: t(`rally-setting-${hyphenated(key)}`),
  help: t(`rally-setting-${hyphenated(key)}.help`),
  values,
});

/** @param {Options} options */
function livesChoice(options) {
  /** @type {[number, string][]} */
  const limited = [
    [3, "3"],
    [4, "4"],
  ];
  const reason = whyRuledOut(options, "unlimited_lives");
  if (!reason) return choice("lives", [...limited, [Infinity, t("rally-setting-lives.unlimited")]]);
  const lives = choice("lives", limited);
  return { ...lives, help: inSequence([lives.help, reason]) };
}

/** @param {Options} options */
const turnCapChoice = (options) => ({
  ...choice("turn_cap", [
    [null, t("rally-setting-turn-cap.none")],
    ...[5, 8, 10, 15, 20, 30].map(
      (turns) => /** @type {[number, string]} */ ([turns, t("rally-setup-turns", { turns })]),
    ),
  ]),
  ...(options.team_game ? { help: t("rally-teams-turn-cap") } : {}),
});

const trumpChoice = () =>
  choice(
    "ask_to_trump",
    ["matters", "always", "never"].map((when) => [when, t(`rally-setting-ask-to-trump.${when}`)]),
  );

/** @param {SetupProps} props */
export function Setup(props) {
  const { options, session } = props;
  const change = props.change && ((/** @type {Options} */ next) => props.change?.(consistent(options, next)));
  /** @param {number} lives */
  const setLives = (lives) =>
    change?.({ ...options, lives: lives === Infinity ? 3 : lives, unlimited_lives: lives === Infinity });
  const timer =
    options.turn_seconds || options.pace_hours ? [] : [choice("timer", durations(30, 60, 120, 300))];
  // With two teams, the first to finish settles both places.
  const places = !options.team_game || gameOf(options) === "tandem" ? [choice("play_on")] : [];
  return [
    change ? h(GameChoice, { options, change }) : variantList(options),
    options.team_game && session && h(Teams, { session, options, change }),
    h(Picker, props),
    change && h(VariantSwitches, { options, change }),
    optionRows([paceChoice(t("rally-setting-pace-help"), options.pace_hours), ...timer], options, change),
    h(OptionRow, {
      choice: livesChoice(options),
      value: options.unlimited_lives ? Infinity : options.lives,
      change: change && setLives,
    }),
    optionRows([turnCapChoice(options), choice("option_cards"), choice("ghost"), ...places], options, change),
    h(HelperChoice, { session }),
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
  session.view.variant === "holdem" && session.view.ask_to_trump ? tipsAgain() : null,
  h(HelperChoice, { session }),
];

/** @param {Options} options */
export const howToPlay = (options) => [
  ...gameRules(options),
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
