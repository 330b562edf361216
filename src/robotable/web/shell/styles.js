// Style sheets that only some pages need.

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/** A sheet that fails is forgotten, so that it can be asked for again. @param {string} href */
const link = (href) =>
  new Promise((onload, fail) => {
    const element = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
    element.onerror = (error) => {
      element.remove();
      requested.delete(href);
      fail(error);
    };
    document.head.append(element);
  });

/** Adds the sheets that the page lacks. Wait for this before drawing what they style. @param {string[]} hrefs */
export async function loadStyles(hrefs) {
  for (const href of hrefs) if (!requested.has(href)) requested.set(href, link(href));
  await Promise.all(hrefs.map((href) => requested.get(href)));
  await window.adaptSheets?.();
}
