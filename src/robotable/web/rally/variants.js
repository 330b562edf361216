// The variants: choosing them in the lobby, and seeing which are on.
import { h } from "preact";
import { optionRows } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/words.js";
import { CornerPanel } from "./panel.js";

/** @typedef {Choice & {icon: import("../shell/icons.js").IconName}} Variant */

/** @type {Variant[]} */
const VARIANTS = [
  {
    key: "moving_targets",
    icon: "flag",
    label: "Moving Targets",
    help: "Flags ride the belts, and dots show where each register leaves them. One that falls starts again.",
  },
  {
    key: "rotating_boards",
    icon: "turn",
    label: "Rotating Boards",
    help: "Each flag scored tosses a coin. Heads turns that 12×12 board a quarter, under the robots and flags.",
  },
  { key: "set_to_kill", icon: "damage", label: "Set to Kill", help: "Robots’ lasers do double damage." },
  {
    key: "factory_rejects",
    icon: "power",
    label: "Factory Rejects",
    help: "Robots start with 2 damage, and cannot power down.",
  },
  {
    key: "option_world",
    icon: "chip",
    label: "Option World",
    help: "No site repairs. End a turn on a wrench or flag for an option card, on a wrench and hammer for two.",
  },
  {
    key: "starting_option",
    icon: "plus",
    label: "Starting Option",
    help: "Everyone starts with an option card.",
  },
  {
    key: "secret_options",
    icon: "hidden",
    label: "Secret Options",
    help: "An option card lies face down until it is first used.",
  },
  {
    key: "turn_seconds",
    icon: "timer",
    label: "Timed Turns",
    help: "One clock for everyone’s program, from the deal.",
    values: [
      [null, "Off"],
      [120, "2 minutes"],
      [60, "1 minute"],
      [30, "30 seconds"],
    ],
  },
];
const NEED_CARDS = ["option_world", "starting_option", "secret_options"];

/** Those that are on, with the limits of the race. @param {Options} options @returns {Variant[]} */
function inForce(options) {
  const { turn_seconds: seconds, turn_cap: cap, unlimited_lives } = options;
  const timed = seconds === 120 ? "Two-Minute Turns" : `${seconds}-Second Turns`;
  /** @type {(Variant | false)[]} */
  const all = [
    ...VARIANTS.filter(({ key }) => options[key]).map((each) =>
      each.values ? { ...each, label: timed } : each,
    ),
    Boolean(cap) && {
      key: "turn_cap",
      icon: "trophy",
      label: counted(Number(cap), "turn"),
      help: "If nobody has finished by then, the robot furthest along wins.",
    },
    Boolean(unlimited_lives) && {
      key: "unlimited_lives",
      icon: "heart",
      label: "Unlimited lives",
      help: "A destroyed robot always comes back.",
    },
  ];
  return all.filter((each) => each !== false);
}

/** Keeps option cards and the variants that need them in step. @param {Options} old @param {Options} options @returns {Options} */
export function consistent(old, options) {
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
    { class: "variant-list", "aria-label": "Variants in play" },
    inForce(options).map((each) =>
      h("li", null, icon(each.icon), h("p", null, h("b", null, each.label), " ", each.help)),
    ),
  );

/** Folded away until the host wants it. @param {SetupProps} props */
export const VariantSwitches = ({ options, change }) =>
  h(
    "details",
    { class: "variants" },
    h(
      "summary",
      null,
      h("b", null, "Variants"),
      variantTags(options) || h("span", { class: "quiet" }, "None"),
      icon("forward"),
    ),
    h("div", { class: "stack" }, optionRows(VARIANTS, options, change)),
  );

/** A button in the board's corner. @param {{variants: Options}} props */
export const VariantsInPlay = ({ variants }) =>
  inForce(variants).length > 0 &&
  h(CornerPanel, { icon: "star", corner: "rules", title: "Variants in play" }, variantList(variants));
