// The options of a table, and the rules in brief.
import { h } from "preact";
import { hasMessage, t } from "../shell/catalogues.js";
import { OptionRow, optionRows } from "../shell/controls.js";
import { rangeOf } from "./handicaps.js";

/** @param {number[]} values @returns {[number, string][]} */
const seconds = (values) => values.map((seconds) => [seconds, t("ricochet-seconds", { seconds })]);

/** An option with its label, and its help for this mode. @param {string} key @param {Choice["values"]} [values] @param {Options[string]} [mode] @returns {Choice} */
function choiceOf(key, values, mode) {
  const id = `ricochet-option-${key.replaceAll("_", "-")}`;
  const help = hasMessage(`${id}.help-${mode}`) ? `${id}.help-${mode}` : `${id}.help`;
  return { key, label: t(id), help: t(help), values };
}

/** The options that change how robots move and score. Puzzles have them too. */
export const ruleChoices = () => [choiceOf("barriers"), choiceOf("must_ricochet")];

/** @param {Options[string]} mode */
const tableChoices = (mode) => [
  choiceOf(
    "mode",
    ["classic", "race", "solo"].map((each) => [each, t("ricochet-mode", { mode: each })]),
    mode,
  ),
  choiceOf("chips_to_win", [
    [null, t("ricochet-length.all")],
    ["short", t("ricochet-length.short")],
    ...[1, 2, 3, 5, 8].map(
      (chips) => /** @type {[number, string]} */ ([chips, t("ricochet-length.first-to", { chips })]),
    ),
  ]),
  choiceOf("catch_up"),
  choiceOf("par"),
  choiceOf("hourglass", seconds([15, 30, 45, 60, 90, 120, 300]), mode),
  choiceOf("move_seconds", seconds([5, 8, 15, 30])),
  choiceOf("black_robot"),
  ...ruleChoices(),
];

/** @type {Record<string, string[]>} */
const UNUSED = { race: ["move_seconds"], solo: ["move_seconds", "catch_up", "par"] };

const RANGES = [
  [null, null],
  [2, 4],
  [5, 7],
  [8, 10],
  [11, null],
].map(([optimum_min, optimum_max]) => ({ optimum_min, optimum_max }));

/** @param {Options} options */
const rangeLabel = (options) => t("ricochet-difficulty", rangeOf(options));

/** One choice that sets two options. @param {SetupProps} props */
const RangeRow = ({ options, change }) =>
  h(OptionRow, {
    choice: choiceOf(
      "range",
      RANGES.map(rangeLabel).map((label) => [label, label]),
    ),
    value: rangeLabel(options),
    change:
      change &&
      ((/** @type {string} */ label) =>
        change({ ...options, ...RANGES.find((range) => rangeLabel(range) === label) })),
  });

/** @param {SetupProps} props */
export function Setup({ options, change }) {
  const choices = tableChoices(options.mode).filter(
    ({ key }) => !UNUSED[String(options.mode)]?.includes(key),
  );
  const [mode, length, ...rest] = optionRows(choices, options, change);
  return [mode, length, h(RangeRow, { key: "range", options, change }), ...rest];
}

/** @param {Options} options */
export const howToPlay = (options) => [
  t("ricochet-rule.goal"),
  t("ricochet-rule.slide"),
  ...(options.barriers ? [t("ricochet-rule.barriers")] : []),
  ...(options.must_ricochet ? [t("ricochet-rule.must-ricochet")] : []),
  ...(options.mode === "classic"
    ? [t("ricochet-rule.bid"), t("ricochet-rule.show")]
    : [t("ricochet-rule.try")]),
  ...(options.mode === "race" ? [t("ricochet-rule.points")] : []),
  ...(options.catch_up && options.mode !== "solo" ? [t("ricochet-rule.catch-up")] : []),
  ...(options.par && options.mode !== "solo" ? [t("ricochet-rule.par")] : []),
  t("ricochet-rule.winner"),
];
