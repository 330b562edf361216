// Replaces the page's style sheets with ones that an older browser can read.
import { olderCss } from "./css.js";

/** The elements that `:has(argument)` would match. @param {string} argument */
function elementsHaving(argument) {
  /** @type {Set<Element>} */
  const ancestors = new Set();
  for (const found of document.querySelectorAll(argument.replace(/^>/, ""))) {
    for (let parent = found.parentElement; parent; parent = parent.parentElement) ancestors.add(parent);
  }
  return [...ancestors].filter((element) => element.querySelector(`:scope ${argument}`));
}

/** @type {import("./css.js").Mark[]} */
let marks = [];
const observer = new MutationObserver(markElements);

function markElements() {
  for (const { name, argument, attribute } of marks) {
    const wanted = name === "has" ? elementsHaving(argument) : [...document.querySelectorAll(argument)];
    for (const element of [...document.querySelectorAll(`[${attribute}]`), ...wanted]) {
      element.toggleAttribute(attribute, wanted.includes(element));
    }
  }
  observer.takeRecords(); // Our own changes need no second pass.
}

/** The text of each sheet, by its address. @type {Map<string, Promise<string>>} */
const texts = new Map();

/** @param {string} href */
async function fetchText(href) {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${href} did not load.`);
  return response.text();
}

/** Call it again when the page has gained a sheet. */
export async function adaptSheets() {
  const links = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[rel=stylesheet]")]);
  for (const { href } of links) {
    const text = texts.get(href) ?? fetchText(href);
    texts.set(href, text);
    text.catch(() => texts.delete(href)); // Or every later call would fail too.
  }
  const css = (await Promise.all(texts.values())).join("\n");
  const older = olderCss(css, CSS.supports("selector(:is(a))"));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(older.css);
  document.adoptedStyleSheets = [sheet];
  for (const link of links) if (link.sheet) link.sheet.disabled = true;
  marks = older.marks;
  markElements();
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
}
