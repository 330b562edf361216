// The server sends a code and parameters, and the catalogues have the sentences.
import { hasMessage, t } from "./catalogues.js";

/** A code as the catalogues spell it. @param {string} code */
export const hyphenated = (code) => code.replace(/_/g, "-");

/**
 * The message `id`, or its attribute that the parameter `case` names.
 * @param {string} id @param {Record<string, string | number>} params
 * @param {string} english  the server's own words, for a code that the catalogues lack
 */
export function serverText(id, params, english) {
  const known = [`${id}.${params.case}`, id].map(hyphenated).find(hasMessage);
  return known ? t(known, params) : english;
}
