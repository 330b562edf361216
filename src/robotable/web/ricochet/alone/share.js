// Text to pass on, with a link that other devices can open.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { useFetched } from "../../shell/api.js";
import { t, withElement } from "../../shell/catalogues.js";
import { Dialog, button, mainButton } from "../../shell/controls.js";
import { copy } from "../../shell/invitation.js";

/** @typedef {{title: string, path: string, lines?: string[]}} Shared  `lines` go above the link */

const ON_THE_SERVER = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** The dialog, shown while there is something to share. @param {{shared: Shared | null, close: () => void}} props */
export function Share({ shared, close }) {
  // Asked as the page opens, so that the answer is there if the server goes away later.
  const server = useFetched(ON_THE_SERVER ? "link" : null) ?? {
    url: location.origin,
    shareable: !ON_THE_SERVER,
  };
  return shared && h(ShareDialog, { ...shared, server, close });
}

/** @param {Shared & {server: {url: string, shareable: boolean}, close: () => void}} props */
function ShareDialog({ title, path, lines = [], server, close }) {
  const [copied, setCopied] = useState("");
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const text = [...lines, server.url + path].join("\n");
  const copyText = async () => shown.current && (await copy(shown.current)) && setCopied(text);
  return h(
    Dialog,
    { title, close },
    h("p", { class: "shared", ref: shown }, text),
    !server.shareable &&
      h(
        "p",
        { class: "quiet local-only" },
        withElement("alone-share.local-only", "option", h("code", null, "--lan")),
      ),
    mainButton(copied === text ? t("alone-share.copied") : t("alone-share.copy"), copyText),
    "share" in navigator && button(t("alone-share.send"), () => navigator.share({ text }).catch(() => {})),
  );
}
