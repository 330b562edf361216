// The variants: choosing them in the lobby, and seeing which are on.
import { h } from "preact";
import { t } from "../shell/catalogues.js";
import { optionRows } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { hyphenated } from "../shell/server-words.js";
import { CornerPanel } from "./panel.js";
import { gameName, gameOf, gamePitch, whyRuledOut } from "./teams/games.js";

/** @typedef {import("../shell/icons.js").IconName} IconName */
/** @typedef {Choice & {icon: IconName}} Variant */

/** Values for a list of time limits. @param {number[]} limits  in seconds @returns {[number, string][]} */
export const durations = (...limits) =>
  limits.map((seconds) => [
    seconds,
    seconds % 60
      ? t("rally-setup-seconds", { seconds })
      : t("rally-setup-minutes", { minutes: seconds / 60 }),
  ]);

/** @param {string} key @param {IconName} icon @param {Record<string, number>} [values]  for its label @returns {Variant} */
const variant = (key, icon, values) => ({
  key,
  icon,
  label: t(`rally-variant-${hyphenated(key)}`, values),
  help: t(`rally-variant-${hyphenated(key)}.help`),
});

/** @returns {Variant[]} */
const allVariants = () => [
  variant("moving_targets", "flag"),
  variant("rotating_boards", "turn"),
  variant("set_to_kill", "damage"),
  variant("factory_rejects", "power"),
  variant("option_world", "chip"),
  variant("starting_option", "plus"),
  variant("tricksy", "hidden"),
  variant("secret_options", "hidden"),
  {
    ...variant("turn_seconds", "timer"),
    values: [[null, t("rally-variant-turn-seconds.off")], ...durations(120, 60, 30)],
  },
];

const NEED_CARDS = ["option_world", "starting_option", "secret_options", "tricksy"];

/** The team game, the variants that are on, and the race's limits on turns and lives. @param {Options} options @returns {Variant[]} */
export function inForce(options) {
  const { turn_seconds: seconds, turn_cap: cap, unlimited_lives } = options;
  const timed = t("rally-variant-turn-seconds.chosen", { seconds: Number(seconds) });
  const game = gameOf(options);
  /** @type {Variant} */
  const played = { key: game, icon: "star", label: gameName(game), help: gamePitch(game) };
  const capped = variant("turn_cap", "trophy", { turns: Number(cap) });
  return [
    ...(game === "race" ? [] : [played]),
    ...allVariants()
      .filter(({ key }) => options[key])
      .map((each) => (each.values ? { ...each, label: timed } : each)),
    ...(cap ? [options.team_game ? { ...capped, help: t("rally-teams-turn-cap") } : capped] : []),
    ...(unlimited_lives ? [variant("unlimited_lives", "heart")] : []),
  ];
}

/**
 * Keeps option cards and the variants that need them in step. A slow pace and timed turns replace each other.
 * @param {Options} old @param {Options} options @returns {Options}
 */
export function consistent(old, options) {
  if (options.pace_hours && options.turn_seconds)
    return { ...options, [old.pace_hours ? "pace_hours" : "turn_seconds"]: null };
  if (NEED_CARDS.some((key) => options[key] && !old[key])) return { ...options, option_cards: true };
  return options.option_cards
    ? options
    : { ...options, ...Object.fromEntries(NEED_CARDS.map((key) => [key, false])) };
}

/** @param {Options} options */
export const variantTags = (options) =>
  inForce(options).length > 0 &&
  h(
    "span",
    { class: "variant-tags" },
    inForce(options).map((each) => h("span", null, icon(each.icon), each.label)),
  );

/** @param {Options} options */
export const variantList = (options) =>
  inForce(options).length > 0 &&
  h(
    "ul",
    { class: "variant-list", "aria-label": t("rally-setup-variants.in-play") },
    inForce(options).map((each) =>
      h("li", null, icon(each.icon), h("p", null, h("b", null, each.label), " ", each.help)),
    ),
  );

/** Folded away until the host wants it. @param {SetupProps} props */
export const VariantSwitches = ({ options, change }) =>
  h(
    "details",
    { class: "variants fold" },
    h(
      "summary",
      null,
      h("b", null, t("rally-setup-variants")),
      variantTags({ ...options, team_game: null, superbot: false }) ||
        h("span", { class: "quiet" }, t("rally-setup-variants.none")),
      icon("forward"),
    ),
    h(
      "div",
      { class: "stack" },
      allVariants().map((each) => {
        const reason = whyRuledOut(options, each.key);
        return optionRows([{ ...each, help: reason ?? each.help }], options, reason ? null : change);
      }),
    ),
  );

/** A button in the board's corner. @param {{variants: Options}} props */
export const VariantsInPlay = ({ variants }) =>
  inForce(variants).length > 0 &&
  h(
    CornerPanel,
    { icon: "star", corner: "rules", title: t("rally-setup-variants.in-play") },
    variantList(variants),
  );
