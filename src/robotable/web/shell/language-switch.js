// Choosing this device's language.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "./catalogues.js";
import { AUTOMATIC, LANGUAGES, chooseLanguage, chosenLanguage } from "./language.js";
import { toast } from "./toasts.js";

const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 9h17M3.5 15h17";

/**
 * A globe and the language's own name, so that it can be found by someone who cannot read the page.
 * @param {{labelled?: boolean}} props
 */
export function LanguageSwitch({ labelled = false }) {
  const [awaited, setAwaited] = useState(/** @type {string | null} */ (null));
  if (LANGUAGES.length < 2) return null;
  /** @param {Event} event */
  const onChange = (event) => {
    const { value } = /** @type {HTMLSelectElement} */ (event.currentTarget);
    setAwaited(value);
    chooseLanguage(value)
      .catch(() => toast(t("device-language.failed"), "refusal"))
      .then(() => setAwaited((latest) => (latest === value ? null : latest)));
  };
  return h(
    "label",
    { class: "language-switch" },
    h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: GLOBE })),
    labelled && h("b", null, t("device-language")),
    h(
      "select",
      { "aria-label": t("device-language"), value: awaited ?? document.documentElement.lang, onChange },
      LANGUAGES.map(({ code, name }) => h("option", { value: code, lang: code }, name)),
      (awaited === AUTOMATIC || chosenLanguage() !== AUTOMATIC) &&
        h("option", { value: AUTOMATIC }, t("device-language.automatic")),
    ),
  );
}
