// The cards of a page that lists ways to play.
import { h } from "preact";

/** @param {string} title @param {string} about @param {Children} action @param {Children} [more] */
export const card = (title, about, action, more) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "row way" },
      h("div", null, h("h2", null, title), h("p", { class: "quiet" }, about)),
      action,
    ),
    more,
  );

/** @param {string} text @param {string} href */
export const go = (text, href) => h("a", { class: "button primary", href, "data-main": true }, text);
