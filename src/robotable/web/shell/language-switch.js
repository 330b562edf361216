// Choosing this device's language.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "./catalogues.js";
import { icon } from "./icons.js";
import { AUTOMATIC, LANGUAGES, chooseLanguage, chosenLanguage } from "./language.js";
import { toast } from "./toasts.js";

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
    icon("globe"),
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
