// This device's language, sound and theme, for any page's menu.
import { h } from "preact";
import { t } from "./catalogues.js";
import { OptionRow } from "./controls.js";
import { LanguageSwitch } from "./language-switch.js";
import { applyTheme, usePreference } from "./preferences.js";

/** @returns {Choice} */
const soundChoice = () => ({ key: "sound", label: t("device-sound"), help: t("device-sound-help") });

/** @returns {Choice} */
const themeChoice = () => ({
  key: "theme",
  label: t("device-theme"),
  help: t("device-theme-help"),
  values: [
    ["auto", t("device-theme-auto")],
    ["light", t("device-theme-light")],
    ["dark", t("device-theme-dark")],
  ],
});

export function DeviceSettings() {
  const [sound, setSound] = usePreference("sound", true);
  const [theme, setTheme] = usePreference("theme", "auto");
  /** @param {string} next */
  const changeTheme = (next) => {
    setTheme(next);
    applyTheme();
  };
  return [
    h(LanguageSwitch, { labelled: true }),
    h(OptionRow, { choice: soundChoice(), value: sound, change: setSound }),
    h(OptionRow, { choice: themeChoice(), value: theme, change: changeTheme }),
  ];
}
