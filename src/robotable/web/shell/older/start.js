// Adds what an older browser lacks, then starts the page. Current browsers never load this folder.
import { adaptSheets } from "./sheets.js";

const MAIN = "/web/shell/main.js";

/** @param {string} src */
const loadScript = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

/** @returns {Promise<(address: string) => Promise<unknown>>} an `import` that follows the import map */
async function moduleLoader() {
  if (HTMLScriptElement.supports?.("importmap")) return (address) => import(address);
  // In its other mode it probes the browser with inline scripts, which our security policy forbids.
  Object.assign(window, { esmsInitOptions: { shimMode: true } });
  await loadScript("/web/vendor/es-module-shims/es-module-shims.js");
  const { importShim } = /** @type {any} */ (window);
  importShim.addImportMap(JSON.parse(document.querySelector("[type=importmap]")?.textContent ?? ""));
  return importShim;
}

// This belongs to the DOM and not to the language, so core-js leaves it out.
AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

if (!CSS.supports("selector(:has(a))")) window.adaptSheets = adaptSheets;

Promise.all([
  moduleLoader(),
  "toSorted" in Array.prototype || loadScript("/web/vendor/core-js/minified.js"),
  window.adaptSheets?.(),
]).then(([load]) => load(MAIN));
