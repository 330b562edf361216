// Words for what the server sends as ids and codes: option cards, offers, lessons and the checker's findings.
import { t } from "../shell/catalogues.js";
import { hyphenated, serverText } from "../shell/server-words.js";
import { listed } from "../shell/words.js";
import { cardName } from "./cards.js";

/** @param {string | null | undefined} id  none for a rival's face-down card */
export function optionCard(id) {
  const card = hyphenated(id ?? "unknown");
  return { name: t(`rally-option-card-${card}`), description: t(`rally-option-card-${card}.description`) };
}

/** The heading of a standing choice that belongs to no one card. @param {string} id */
export const settingName = (id) => t(`rally-option-card-${hyphenated(id)}.setting`);

/** @param {string} id  the option card's @param {Wire.Rally.Setting} setting */
export function settingLabel(id, { value, reveals }) {
  const choice = t(`rally-option-card-${hyphenated(id)}.standing-${hyphenated(value)}`);
  return reveals ? t("rally-held-choice-reveals", { choice }) : choice;
}

/** An offer's question, or one of its choices. @param {{code: string, params: Record<string, any>}} phrase */
export function offerText({ code, params }) {
  const values = { ...params };
  if (params.option) values.option = optionCard(params.option).name;
  if (params.card) values.card = cardName(params.card);
  if (params.flags) values.flags = listed(params.flags.map(String), Infinity);
  return t(`rally-offer-${hyphenated(code)}`, values);
}

/** @param {string} id */
export const lessonWords = (id) => ({
  title: t(`rally-lesson-${id}`),
  text: t(`rally-lesson-${id}.text`),
  hint: t(`rally-lesson-${id}.hint`),
});

/** @param {Wire.Rally.Verdict} verdict @param {string} lessonId */
export const verdictText = ({ passed, code, params, register, text }, lessonId) =>
  passed
    ? t(`rally-lesson-${lessonId}.moral`)
    : serverText(`rally-verdict-${code}`, { ...params, register: register ?? 0 }, text);

/** A fault or a piece of advice from the course checker. @param {Wire.Rally.Finding} finding */
export const findingText = ({ code, params, message }) =>
  serverText(`rally-finding-${code}`, params, message);

/** A course that does not come with the game keeps its author's words. @param {{id?: string, about: string}} course */
export const courseAbout = ({ id, about }) => serverText(`rally-course-about-${id}`, {}, about);

/** A game holds only its course's name, so that is what finds the message. @param {{name: string}} course */
export const courseName = ({ name }) =>
  /^[A-Za-z -]+$/.test(name) ? serverText(`rally-course-name-${name.replaceAll(" ", "-")}`, {}, name) : name;

/** A copy to edit, with its name and its line in the player's language. @param {string} id @param {Rally.Course} course */
export const translatedCourse = (id, course) => ({
  ...course,
  name: courseName(course),
  about: courseAbout({ id, about: course.about }),
});
