// The cards of a page that lists ways to play. Such a page loads ways.css.
import { h } from "preact";
import { avatar } from "./robot.js";

/** @param {number} robot  its mascot @param {string} title @param {string} about @param {Children} action @param {Children} [more] */
export const card = (robot, title, about, action, more) =>
  h(
    "section",
    { class: "card stack" },
    h("header", null, avatar(robot), h("h2", null, title), h("p", { class: "quiet" }, about), action),
    more,
  );

/** @param {string} text @param {string} href */
export const go = (text, href) => h("a", { class: "button primary", href, "data-main": true }, text);
