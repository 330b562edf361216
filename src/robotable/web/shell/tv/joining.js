// How to join the table: its QR code, its code and its address.
import { h } from "preact";
import { tablePath, useFetched } from "../api.js";
import { t, withElement } from "../catalogues.js";

/** Without the parts that nobody needs to type. @param {string} url */
const siteOf = (url) => url.replace(/^http:\/\/|\/t\/[^/]*$/g, "");

/** @param {{code: string}} props */
export function Joining({ code }) {
  /** @type {Link | null} */
  const link = useFetched(tablePath(code, "/link"));
  const way =
    link &&
    (link.shareable
      ? withElement("tv-join", "site", h("b", null, siteOf(link.url)))
      : withElement("link-local-only", "option", h("code", null, "--lan")));
  return h(
    "aside",
    { class: "tv-invitation", "aria-label": t("table-invite") },
    link ? h("img", { class: "qr", src: link.qr, alt: t("link-qr") }) : h("div", { class: "qr" }),
    h("p", { class: "code" }, code),
    h("p", { class: "way" }, way),
  );
}
