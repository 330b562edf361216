// Rewrites our style sheets in the CSS that Chromium 85 knows. It reads only CSS as Prettier lays it out.

/** What is between a pair of brackets, with up to two more pairs inside. */
const BRACKETED = String.raw`\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)`;
const PSEUDO_CLASS = new RegExp(`:(has|is|not)${BRACKETED}`, "g");
const COMBINATOR = /[^,\s]\s+\S/;
const SIMPLE = /^([.#:]?[\w-]+(\([^()]*\))?|\[[^\]]*\])$/;
const WORD = new RegExp(String.raw`[^\s(]+(?:${BRACKETED})?`, "g");
const BEFORE_BLOCK = /[^{};]+(?=\{)/g;
const NO_SELECTOR = /^\s*(@|from\b|to\b|\d)/;
const ROOT_CLASS = /:where\((\.[\w-]+)\)/;
const DECLARATION = /^( *)([a-z-]+):\s([^;{}]+);/gm;

/** @param {string} value */
const words = (value) => value.match(WORD) ?? [];

/** The same property in its older form. @param {string} property @param {string} value @returns {string[]} */
function olderDeclarations(property, value) {
  const [first, second = first, third = first, fourth = second] = words(value);
  const [, box, axis] = property.match(/^(inset|margin|padding)-(block|inline)$/) ?? [];
  if (axis) {
    const prefix = box === "inset" ? "" : `${box}-`;
    const [start, end] = axis === "block" ? ["top", "bottom"] : ["left", "right"];
    return [`${prefix}${start}: ${first}`, `${prefix}${end}: ${second}`];
  }
  if (property === "inset")
    return [`top: ${first}`, `right: ${second}`, `bottom: ${third}`, `left: ${fourth}`];
  if (/^(scale|rotate|translate)$/.test(property)) return [`transform: ${property}(${words(value).join()})`];
  if (/^(justify-content|align-(items|self|content))$/.test(property)) {
    return [`${property}: ${value.replace(/^(start|end)$/, "flex-$1")}`];
  }
  if (property.startsWith("overflow")) return [`${property}: ${value.replace(/\bclip\b/, "hidden")}`];
  return [`${property}: ${value.replace(/(\d)[dsl]v([hw])\b/g, "$1v$2")}`];
}

/**
 * A bare root class adds specificity, which `:where()` does not. So every selector without one gains
 * as much, and the same rules win as before.
 * @param {string} selector
 */
const withoutWhere = (selector) =>
  ROOT_CLASS.test(selector)
    ? selector.replace(ROOT_CLASS, "$1")
    : selector.replace(/(::[\w-]+)?\s*$/, ":not(.no-such-class)$&");

/** @param {string} css */
const olderRootClasses = (css) =>
  css.replace(BEFORE_BLOCK, (text) =>
    NO_SELECTOR.test(text) ? text : text.split(",\n").map(withoutWhere).join(",\n"),
  );

/** A pseudo-class that has no older form, and the attribute that stands for it. @typedef {{name: string, argument: string, attribute: string}} Mark */

/**
 * The caller must keep each mark's attribute on the elements that match its argument or, for
 * `:has()`, that contain a match.
 * @param {string} css @param {boolean} knowsIs  whether the browser has `:is()` and `:where()`
 * @returns {{css: string, marks: Mark[]}}
 */
export function olderCss(css, knowsIs) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  /** @param {string} text @returns {string} */
  const olderSelectors = (text) =>
    text.replace(PSEUDO_CLASS, (whole, name, inside) => {
      const argument = olderSelectors(inside.trim());
      // The browsers that have `:is()` are also those whose `:not()` takes any selector.
      if (name !== "has" && knowsIs) return `:${name}(${argument})`;
      if (name === "not" && SIMPLE.test(argument)) return `:not(${argument})`;
      if (name === "is" && !COMBINATOR.test(argument)) return `:-webkit-any(${argument})`;
      const mark = marks.get(whole) ?? { name, argument, attribute: `data-${name}-${marks.size}` };
      marks.set(whole, mark);
      return name === "not" ? `:not([${mark.attribute}])` : `[${mark.attribute}]`;
    });
  const rules = css.replace(/\/\*[^]*?\*\//g, "");
  const older = olderSelectors(knowsIs ? rules : olderRootClasses(rules))
    .replaceAll(":focus-visible", ":focus")
    .replace(
      DECLARATION,
      (_, indent, property, value) => `${indent}${olderDeclarations(property, value).join("; ")};`,
    );
  return { css: older, marks: [...marks.values()] };
}
