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

/** @param {import("./css.js").Mark[]} marks */
function keepMarked(marks) {
  const observer = new MutationObserver(() => {
    for (const { name, argument, attribute } of marks) {
      const wanted = name === "has" ? elementsHaving(argument) : [...document.querySelectorAll(argument)];
      for (const element of [...document.querySelectorAll(`[${attribute}]`), ...wanted]) {
        element.toggleAttribute(attribute, wanted.includes(element));
      }
    }
    observer.takeRecords(); // Our own changes need no second pass.
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
}

export async function adaptSheets() {
  const originals = [...document.styleSheets];
  const texts = originals.map(async ({ href }) => {
    const response = await fetch(String(href));
    if (!response.ok) throw new Error(`${href} did not load.`);
    return response.text();
  });
  const { css, marks } = olderCss((await Promise.all(texts)).join("\n"), CSS.supports("selector(:is(a))"));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  for (const original of originals) original.disabled = true;
  keepMarked(marks);
}
