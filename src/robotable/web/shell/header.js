// The bar at the top of every page but the home page, and pages that hold only a message.
import { h } from "preact";

/** @param {{title: string, children?: Children}} props */
export const Header = ({ title, children }) =>
  h(
    "header",
    { class: "bar" },
    h("a", { href: "/", class: "logo" }, h("img", { src: "/web/icon.svg", alt: "Robotable home" })),
    h("h1", null, title),
    children,
  );

/** @param {{title: string, children?: Children}} props */
export const Notice = ({ title, children }) =>
  h(
    "div",
    { class: "page" },
    h(Header, { title: "Robotable" }),
    h("main", { class: "centred" }, h("section", { class: "card stack" }, h("h2", null, title), children)),
  );
