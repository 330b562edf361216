// Which language this device shows: the address's, the player's choice, or else the browser's.
import { setLanguage } from "./catalogues.js";
import { recall, remember } from "./preferences.js";

/** @typedef {{code: string, name: string, locale: string}} Language */

/** The server lists them in the page, English first. @type {Language[]} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "");
export const AUTOMATIC = "auto";

/** @param {string} tag */
const withoutRegion = (tag) => tag.toLowerCase().split("-")[0];

/** For each wish, that very language, or else another region's. @param {readonly string[]} wanted */
const bestMatch = (wanted) =>
  wanted
    .flatMap((tag) => [
      LANGUAGES.find(({ code }) => code.toLowerCase() === tag.toLowerCase()),
      LANGUAGES.find(({ code }) => withoutRegion(code) === withoutRegion(tag)),
    ])
    .find(Boolean);

/** Some browsers on Linux report a tag such as `en-US@posix`, which `Intl` refuses. @param {string} tag */
function isLocale(tag) {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/** The browser's own region of a language, as de-AT is of German. @param {Language} language */
function localeOf({ code, locale }) {
  const regions = navigator.languages.filter((tag) => withoutRegion(tag) === withoutRegion(code));
  return [...regions.filter((tag) => tag.includes("-")), locale, code].find(isLocale) ?? LANGUAGES[0].locale;
}

/** A language's code, or `AUTOMATIC`. */
export const chosenLanguage = () => bestMatch([String(recall("language", AUTOMATIC))])?.code ?? AUTOMATIC;

/** @param {string} choice */
const languageFor = (choice) => bestMatch([choice, ...navigator.languages]) ?? LANGUAGES[0];

/**
 * Changes the words in place, so nothing that the page holds is lost. If they cannot be fetched, it
 * throws and nothing changes.
 * @param {string} choice  a language's code, or `AUTOMATIC`
 */
export async function showLanguage(choice) {
  const language = languageFor(choice);
  if (!(await setLanguage(language.code, localeOf(language)))) return;
  document.documentElement.lang = language.code;
  dispatchEvent(new Event("wordschange"));
}

/** Shows it, and keeps it for this device. @param {string} choice */
export async function chooseLanguage(choice) {
  await showLanguage(choice);
  remember("language", choice);
}

/** Call this before loading any catalogue. `?lang=de` in the address chooses as the switch does. */
export function startLanguage() {
  const address = new URL(location.href);
  const named = bestMatch(address.searchParams.getAll("lang"));
  if (named && named !== languageFor(chosenLanguage())) remember("language", named.code);
  if (address.searchParams.has("lang")) {
    address.searchParams.delete("lang"); // Or a reload would undo a later choice.
    history.replaceState(history.state, "", address);
  }
  return showLanguage(chosenLanguage());
}

/** An address that opens in this device's language, wherever it is opened. @param {string} path */
export const inThisLanguage = (path) =>
  `${path}${path.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`;
