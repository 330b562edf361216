// A link as a QR code and as text.
import { h } from "preact";
import { useState } from "preact/hooks";
import { tablePath, useFetched } from "./api.js";
import { t, withElement } from "./catalogues.js";
import { button } from "./controls.js";

/** The clipboard API needs HTTPS, which home Wi-Fi lacks. @param {Element} element */
export async function copy(element) {
  getSelection()?.selectAllChildren(element);
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(element.textContent ?? "").then(
    () => true,
    () => false,
  );
}

/** Nobody should type a link's key, so it is copied but not shown. @param {string} url */
function address(url) {
  const [, plain, key] = url.match(/^(.*)(\?key=\w+)$/) ?? [];
  return key ? [plain, h("span", { class: "link-key" }, key)] : url;
}

/** @param {{link: Link | null, children?: Children}} props */
export function LinkCard({ link, children }) {
  const [copied, setCopied] = useState(false);
  const [url, setUrl] = useState(/** @type {Element | null} */ (null));
  return h(
    "div",
    { class: "invitation" },
    link ? h("img", { class: "qr", src: link.qr, alt: t("link-qr") }) : h("div", { class: "qr" }),
    h(
      "div",
      { class: "invitation-text" },
      children,
      h("p", { class: "url", ref: setUrl }, link && address(link.url)),
      button(copied ? t("link-copied") : t("link-copy"), async () => url && setCopied(await copy(url))),
    ),
    link &&
      !link.shareable &&
      h(
        "p",
        { class: "quiet local-only" },
        withElement("link-local-only", "option", h("code", null, "--lan")),
      ),
  );
}

/** @param {{code: string}} props */
export function Invitation({ code }) {
  const link = useFetched(tablePath(code, "/link"));
  return h(
    LinkCard,
    { link },
    h("p", { class: "quiet" }, t("code-label")),
    h("p", { class: "code huge" }, code),
  );
}
