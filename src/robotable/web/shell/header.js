// The bar at the top of every page but the home page, and pages that hold only a message.
import { h } from "preact";
import { t } from "./catalogues.js";
import { avatar } from "./robot.js";

const GREETER = 1;

/** @param {{title: string, children?: Children}} props */
export const Header = ({ title, children }) =>
  h(
    "header",
    { class: "bar" },
    h("a", { href: "/", class: "logo" }, h("img", { src: "/web/icon.svg", alt: t("site-home") })),
    h("h1", null, title),
    children,
  );

/** Robots that stand on the card that follows. @param {number[]} robots */
export const greeters = (robots) =>
  h(
    "div",
    { class: "greeters" },
    robots.map((robot) => avatar(robot)),
  );

/** @param {{title: string, robots?: number[], children?: Children}} props  `robots` stand on the card */
export const Notice = ({ title, robots = [GREETER], children }) =>
  h(
    "div",
    { class: "page" },
    h(Header, { title: t("site-name") }),
    h(
      "main",
      { class: "centred" },
      greeters(robots),
      h("section", { class: "card stack" }, h("h2", null, title), children),
    ),
  );
