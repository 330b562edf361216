// Style sheets that only some pages need.

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/** @param {string} href */
const link = (href) =>
  new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });

/** Adds the sheets that the page lacks. Wait for this before drawing what they style. @param {string[]} hrefs */
export async function loadStyles(hrefs) {
  for (const href of hrefs) if (!requested.has(href)) requested.set(href, link(href));
  await Promise.all(hrefs.map((href) => requested.get(href)));
  await window.adaptSheets?.();
}
