// Every sentence that a player reads comes from a Fluent catalogue in `locales/`.
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** How lists, dates and numbers are written. It changes with the language, so read it at each use. */
export let LOCALE = "en-GB";
let language = "en";

// Players' names are set apart by `namer` in words.js, and nothing else needs to be.
const bundleFor = (/** @type {string} */ locale) => new FluentBundle(locale, { useIsolating: false });
let bundle = bundleFor(LOCALE);

/** The catalogues that the page has asked for. @type {Set<string>} */
const wanted = new Set();
/** By address. @type {Map<string, Promise<FluentResource>>} */
const requested = new Map();
let changes = 0;

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The catalogue ${address} did not load.`);
  return new FluentResource(await response.text());
}

/** @param {string} code @param {string} name */
function catalogue(code, name) {
  const address = `/web/locales/${code}/${name}.ftl`;
  const resource = requested.get(address) ?? download(address);
  requested.set(address, resource);
  resource.catch(() => requested.delete(address));
  return resource;
}

/** @param {FluentBundle} target @param {string} code @param {string[]} names */
async function fill(target, code, names) {
  // Each of a translation's catalogues brings the terms that it uses, so two may bring the same.
  for (const resource of await Promise.all(names.map((name) => catalogue(code, name))))
    target.addResource(resource, { allowOverrides: true });
}

/** Adds the catalogues that the page lacks. Wait for this before calling `t`. @param {string[]} names */
export async function loadCatalogues(names) {
  for (const name of names) wanted.add(name);
  await fill(bundle, language, names);
}

/**
 * Takes effect once all of the page's catalogues have come, and so at once if it has none yet.
 * False if a later call has overtaken this one.
 * @param {string} code @param {string} locale
 */
export async function setLanguage(code, locale) {
  const [change, next] = [++changes, bundleFor(locale)];
  for (let loaded = 0; loaded < wanted.size; ) {
    loaded = wanted.size;
    await fill(next, code, [...wanted]);
  }
  if (change !== changes) return false;
  [language, LOCALE, bundle] = [code, locale, next];
  return true;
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
