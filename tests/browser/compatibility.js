// Lists the JavaScript and CSS in the client that our oldest browsers cannot run, even with `shell/older/`.
// Usage: node tests/browser/compatibility.js [FOLDER]
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { parse } from "postcss";
import { olderCss } from "../../src/robotable/web/shell/older/css.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 85, safari_ios: 15.4 };

/** Without these a page only looks a little plainer, or the code has another way. */
const OPTIONAL = [
  ...[
    "accent-color",
    "aspect-ratio",
    "cursor",
    "overscroll-behavior",
    "resize",
    "scrollbar-width",
    "text-wrap",
  ],
  ...["hyphenate-limit-chars", "word-break: auto-phrase"], // Lines then break in more places.
  "@page", // Paper then has the browser's own margins.
  "::file-selector-button", // It is then the browser's own.
  ...["::marker", "overflow: clip", "overflow-x: clip", "overflow-y: clip"],
  ...["align-content: start", "align-content: end"], // Grids have always had them.
  ...["replaceSync()", "supports()", "timeout()"], // See `shell/older/`.
];
const optional = (name) => OPTIONAL.some((allowed) => name === allowed || name.startsWith(`${allowed}:`));

/** Whether MDN says that the browser lacks this feature, or has it only under another name. */
function lacks(browser, feature) {
  const statements = [feature?.__compat?.support[browser] ?? []].flat();
  const works = ({ version_added: added, version_removed: removed, prefix, alternative_name, flags }) =>
    !(prefix || alternative_name || flags) &&
    (String(added).startsWith("≤") || parseFloat(added) <= OLDEST[browser]) &&
    !(parseFloat(removed) <= OLDEST[browser]);
  return statements.length > 0 && !statements.some(works);
}

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Yields the name of each feature that a sheet uses, with MDN's entry for it. */
function* cssFeatures(css) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const nodes = [];
  parse(css).walk((node) => void nodes.push(node));
  for (const { type, name, params, selector, selectors: each, prop, value, parent } of nodes) {
    if (each?.every((one) => one.includes("::-moz-"))) continue; // The others drop it, and lose nothing.
    if (type === "atrule") yield [`@${name}`, atRules[name]];
    if (type === "atrule" && /[<>]/.test(params)) yield [params, atRules.media.range_syntax];
    if (type === "rule") {
      for (const found of matches(selector, /(::?[a-z-]+)/g))
        yield [found, selectors[found.replace(/:+/, "")]];
      if (parent.type === "rule") yield ["nesting", selectors.nesting];
    }
    if (type !== "decl" || parent.some((other) => other.prop === `-webkit-${prop}`)) continue;
    if (!prop.startsWith("-")) yield [prop, properties[prop]];
    yield [`${prop}: ${value}`, properties[prop]?.[value]];
    for (const call of matches(value, /([a-z-]+)\(/g)) yield [`${call}()`, types[call] ?? types.color[call]];
    for (const unit of matches(value, /\d(r?lh|cq[a-z]+)\b/g)) {
      yield [unit, types.length[unit] ?? types.length.container_query_length_units];
    }
  }
}

function cssFaults(css, browser) {
  const read = browser === "chrome" ? olderCss(css, false) : { css, marks: [] };
  const missing = [...cssFeatures(read.css)].filter(([, feature]) => lacks(browser, feature));
  // `sheets.js` looks only for descendants, of one kind.
  const unmarked = read.marks.filter(
    ({ name, argument }) => name === "has" && /^[+~]|^[^(]*,/.test(argument),
  );
  return [...missing.map(([name]) => name), ...unmarked.map(({ argument }) => `:has(${argument})`)];
}

/** For each name, every browser API that has it. core-js supplies those of the language itself. */
const APIS = new Map();
for (const [owner, members] of Object.entries(data.api)) {
  for (const [name, feature] of [[owner, members], ...Object.entries(members)]) {
    const plain = name.replace(/_static$/, "");
    APIS.set(plain, [...(APIS.get(plain) ?? []), feature]);
  }
}
for (const name of Object.values(data.javascript.builtins).flatMap(Object.keys)) APIS.delete(name);

/** Goes by names alone, so a name that the client also gives to something of its own is passed over. */
function scriptFaults(script, browser, ownNames) {
  const target = `${browser.replace("safari_", "")}${OLDEST[browser]}`;
  const { code } = transformSync(script, { minifyWhitespace: true });
  try {
    // Chromium has had `?.` since 80. esbuild distrusts it until 91, for a fault in one rare use.
    const older = transformSync(script, {
      minifyWhitespace: true,
      target,
      supported: { "optional-chain": true },
    });
    if (older.code !== code) return ["some of its syntax"];
  } catch (error) {
    return [error.errors[0].text];
  }
  const called = [...matches(code, /\.(\w+)\(/g), ...matches(code, /new (\w+)/g)];
  return called
    .filter((name) => !ownNames.has(name) && APIS.get(name)?.every((feature) => lacks(browser, feature)))
    .map((name) => `${name}()`);
}

const folder = process.argv[2] ?? "src/robotable/web";
const files = readdirSync(folder, { recursive: true })
  .filter((path) => /\.(js|css|ts)$/.test(path) && !path.startsWith("vendor"))
  .map((path) => [path, readFileSync(join(folder, path), "utf8")]);
const DEFINITION = /(?:const |function |class |[{,] |^ +(?:async )?)(\w+)(?=\??[:(,]| [={}])/gm;
const ownNames = new Set(
  files.flatMap(([path, text]) => (path.endsWith("css") ? [] : matches(text, DEFINITION))),
);

for (const [path, text] of files.filter(([path]) => !path.endsWith(".ts"))) {
  for (const browser of Object.keys(OLDEST)) {
    const faults = path.endsWith(".css") ? cssFaults(text, browser) : scriptFaults(text, browser, ownNames);
    for (const fault of new Set(faults.filter((name) => !optional(name)))) {
      console.log(`${path}: ${browser} ${OLDEST[browser]} lacks ${fault}`);
      process.exitCode = 1;
    }
  }
}
