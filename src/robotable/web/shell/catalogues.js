// Every sentence that a player reads comes from a Fluent catalogue in `locales/`.
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LANGUAGE = "en";
/** How lists, dates and numbers are written. The catalogues are in British English. */
export const LOCALE = "en-GB";

// Players' names are set apart by `namer` in words.js, and nothing else needs to be.
const bundle = new FluentBundle(LOCALE, { useIsolating: false });

/** @type {Map<string, Promise<void>>} */
const requested = new Map();

/** @param {string} name */
async function add(name) {
  const response = await fetch(`/web/locales/${LANGUAGE}/${name}.ftl`);
  if (!response.ok) throw new Error(`The catalogue ${name} did not load.`);
  const [error] = bundle.addResource(new FluentResource(await response.text()));
  if (error) throw error;
}

/** Adds the catalogues that the page lacks. Wait for this before calling `t`. @param {string[]} names */
export async function loadCatalogues(names) {
  for (const name of names) if (!requested.has(name)) requested.set(name, add(name));
  await Promise.all(names.map((name) => requested.get(name)));
}

/** @param {string} id  of a message, or `message.attribute` */
function patternOf(id) {
  const [name, attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

/** For an id that the server has chosen. @param {string} id */
export const hasMessage = (id) => patternOf(id) != null;

/**
 * A message in the player's language. A fault in a catalogue is logged, and does not stop the page.
 * @param {string} id @param {Record<string, import("@fluent/bundle").FluentVariable>} [values]
 */
export function t(id, values) {
  const pattern = patternOf(id);
  const errors = pattern == null ? [new Error("There is no such message.")] : [];
  const text = pattern == null ? id : bundle.formatPattern(pattern, values, errors);
  for (const error of errors) console.error(`${id}: ${error.message}`);
  return text;
}

/**
 * A message with an element in the place of one variable, as children for `h`.
 * @param {string} id @param {string} variable @param {Children} element
 */
export function withElement(id, variable, element) {
  const mark = "\ufffc";
  const [before, after] = t(id, { [variable]: mark }).split(mark);
  return [before, element, after];
}
