// Words for a puzzle's theme, goal, hints and verdict.
import { t } from "../../shell/catalogues.js";
import { hyphenated, serverText } from "../../shell/server-words.js";
import { cardName } from "../cards.js";
import { optionCard, verdictText } from "../content.js";

/** @param {string} theme @param {string | null} option */
export const themeName = (theme, option) =>
  option ? optionCard(option).name : t(`rally-puzzle-theme-${hyphenated(theme)}`);

/** What the puzzle teaches. @param {Wire.Rally.PuzzleSummary} puzzle */
export const teachingText = ({ theme }) => t(`rally-puzzle-teach-${hyphenated(theme)}`);

/** @param {Wire.Rally.Hint} hint */
export function hintText({ code, params, text }) {
  const values = { ...params };
  if (params.option) values.option = optionCard(String(params.option)).name;
  if (params.card) values.card = cardName(Number(params.card));
  if (params.pair) values.pair = cardName(Number(params.pair));
  return serverText(`rally-puzzle-hint-${code}`, values, text);
}

/** @param {Wire.Rally.Verdict} verdict @param {Wire.Rally.PuzzleSummary} puzzle */
export const outcomeText = (verdict, { working, programs }) =>
  verdict.passed ? t("rally-puzzle-solved.how-few", { working, programs }) : verdictText(verdict, "");
