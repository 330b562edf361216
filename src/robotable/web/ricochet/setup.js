// The options of a table, and the rules in brief.
import { h } from "preact";
import { hasMessage, t } from "../shell/catalogues.js";
import { OptionRow, button, optionRows } from "../shell/controls.js";
import { icon } from "../shell/icons.js";
import { paceChoice } from "../shell/pace.js";
import { tag } from "../shell/people.js";
import { listed } from "../shell/words.js";
import { rangeOf } from "./handicaps.js";
import { StartingLevels } from "./ladder/levels.js";
import { SourceRow, decidedByFile } from "./prepared.js";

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

/** @param {Options} options */
const tableChoices = ({ mode, board, puzzle_count }) => [
  choiceOf("together"),
  choiceOf(
    "rounds",
    [6, 12, 20].map((rounds) => [rounds, t("ladder-rounds", { rounds })]),
  ),
  choiceOf("chips_to_win", [
    [null, board || puzzle_count ? t("ricochet-source.every-chip") : t("ricochet-length.all")],
    ["short", t("ricochet-length.short")],
    ...[1, 2, 3, 5, 8].map(
      (chips) => /** @type {[number, string]} */ ([chips, t("ricochet-length.first-to", { chips })]),
    ),
  ]),
  choiceOf("hourglass", seconds([15, 30, 45, 60, 90, 120, 300]), mode),
  choiceOf("move_seconds", seconds([5, 8, 15, 30])),
  choiceOf("black_robot"),
  ...ruleChoices(),
];

/** @type {Record<string, string[]>} */
const UNUSED = {
  classic: ["together", "rounds"],
  race: ["together", "rounds", "move_seconds"],
  solo: ["together", "rounds", "move_seconds"],
  ladder: ["chips_to_win", "move_seconds"],
};

/** @param {Options} options */
const unusedOptions = (options) => [
  ...(UNUSED[String(options.mode)] ?? []),
  ...decidedByFile(options),
  options.pace_hours && "hourglass",
];

/** @param {Options} options */
const usedChoices = (options) =>
  tableChoices(options).filter(({ key }) => !unusedOptions(options).includes(key));

/** The game's length and clock, and whatever else is not as usual, in a few words each. @param {Options} options */
export function chosenInBrief(options) {
  const handicaps = ["classic", "race"].includes(String(options.mode))
    ? [choiceOf("catch_up"), choiceOf("par")]
    : [];
  const choices = [
    ...usedChoices(options),
    ...handicaps,
    ...(options.pace_hours ? [paceChoice("", options.pace_hours)] : []),
  ];
  const ranged = rangeOf(options).range !== "any" && options.mode !== "ladder" && !options.puzzle_count;
  return [
    ...choices
      .filter(({ key, values }) => key !== "move_seconds" && (values || options[key]))
      .map(({ key, label, values }) => ({
        label,
        value: values && (values.find(([each]) => each === options[key])?.[1] ?? String(options[key])),
      })),
    ...(ranged ? [{ label: t("ricochet-option-range"), value: rangeLabel(options) }] : []),
  ];
}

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

/** Each mode with its line. Only the host sees those that were not chosen. @param {SetupProps} props */
function Modes({ options, change, session }) {
  const alone = session?.table.seats.filter((seat) => !seat.left).length === 1;
  const modes = change
    ? ["classic", "race", "ladder", ...(alone || options.mode === "solo" ? ["solo"] : [])]
    : [];
  /** @param {string} mode */
  const words = (mode) => [
    h("b", null, t("ricochet-mode", { mode }), " ", mode === "ladder" && tag(t("ricochet-mode.mixed"))),
    h("small", null, t("ricochet-mode.help", { mode })),
  ];
  return h(
    "div",
    { class: "modes", role: "group", "aria-label": t("ricochet-option-mode") },
    modes.map((mode) =>
      button(words(mode), () => change?.({ ...options, mode }), { "aria-pressed": mode === options.mode }),
    ),
    !change && h("p", null, words(String(options.mode))),
  );
}

/** Catch-up and par, folded away. @param {SetupProps} props */
function Handicaps({ options, change }) {
  const choices = [choiceOf("catch_up"), choiceOf("par")];
  const chosen = choices.filter(({ key }) => options[key]).map(({ label }) => label);
  return h(
    "details",
    { class: "handicaps fold" },
    h(
      "summary",
      null,
      h("b", null, t("ricochet-handicaps")),
      h("span", { class: "quiet" }, listed(chosen) || t("ricochet-handicaps.none")),
      icon("forward"),
    ),
    h("div", { class: "stack" }, optionRows(choices, options, change)),
  );
}

/**
 * Classic mode cannot be slow, so whichever of the two was chosen last holds. A race that becomes slow gets
 * catch-up, or every tie would go to whoever was awake first.
 * @param {Options} old @param {Options} options @returns {Options}
 */
function withPace(old, options) {
  if (!options.pace_hours) return options;
  if (old.pace_hours && options.mode === "classic") return { ...options, pace_hours: null };
  const mode = options.mode === "classic" ? "race" : options.mode;
  const becomesSlowRace = mode === "race" && !(old.pace_hours && old.mode === "race");
  return { ...options, mode, catch_up: options.catch_up || becomesSlowRace };
}

/** @param {SetupProps} props */
export function Setup({ options, change: configure, session }) {
  const change = configure && ((/** @type {Options} */ next) => configure(withPace(options, next)));
  const paceHelp = t("ricochet-pace-help", { mode: String(options.mode) });
  const [pace] = optionRows([paceChoice(paceHelp, options.pace_hours)], options, change);
  const unused = unusedOptions(options);
  const choices = usedChoices(options);
  const rows = [...optionRows(choices, options, change), h(SourceRow, { key: "source", options, change })];
  const modes = h(Modes, { key: "modes", options, change, session });
  if (options.mode === "ladder")
    return [modes, session && h(StartingLevels, { key: "levels", session }), pace, ...rows];
  const [length, ...rest] = rows;
  const handicaps = options.mode !== "solo" && h(Handicaps, { key: "handicaps", options, change });
  const range = !unused.includes("range") && h(RangeRow, { key: "range", options, change });
  return [modes, pace, length, range, ...rest, handicaps];
}

/** @param {Options} options */
export const howToPlay = (options) => [
  options.mode === "ladder" ? t("ladder-rule.goal") : t("ricochet-rule.goal"),
  t("ricochet-rule.slide"),
  ...(options.barriers ? [t("ricochet-rule.barriers")] : []),
  ...(options.must_ricochet ? [t("ricochet-rule.must-ricochet")] : []),
  ...(options.mode === "ladder" ? ladderRules(options) : sharedChipRules(options)),
  ...(options.pace_hours ? [t("ricochet-slow-rule")] : []),
];

/** @param {Options} options */
const ladderRules = ({ together }) => [
  t("ladder-rule.try"),
  t("ladder-rule.climb"),
  t("ladder-rule.hints"),
  together ? t("ladder-rule.together") : t("ladder-rule.winner"),
];

/** @param {Options} options */
const sharedChipRules = (options) => [
  ...(options.mode === "classic"
    ? [t("ricochet-rule.bid"), t("ricochet-rule.show")]
    : [t("ricochet-rule.try")]),
  ...(options.mode === "race" ? [t("ricochet-rule.points")] : []),
  ...(options.catch_up && options.mode !== "solo" ? [t("ricochet-rule.catch-up")] : []),
  ...(options.par && options.mode !== "solo" ? [t("ricochet-rule.par")] : []),
  t("ricochet-rule.winner"),
];
