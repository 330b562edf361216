// This device's sound and theme, for any page's menu.
import { h } from "preact";
import { OptionRow } from "./controls.js";
import { applyTheme, usePreference } from "./preferences.js";

/** @type {Choice} */
const SOUND = { key: "sound", label: "Sound", help: "Short sounds on this device." };
/** @type {Choice} */
const THEME = {
  key: "theme",
  label: "Theme",
  help: "For this device.",
  values: [
    ["auto", "Automatic"],
    ["light", "Light"],
    ["dark", "Dark"],
  ],
};

export function DeviceSettings() {
  const [sound, setSound] = usePreference("sound", true);
  const [theme, setTheme] = usePreference("theme", "auto");
  /** @param {string} next */
  const changeTheme = (next) => {
    setTheme(next);
    applyTheme();
  };
  return [
    h(OptionRow, { choice: SOUND, value: sound, change: setSound }),
    h(OptionRow, { choice: THEME, value: theme, change: changeTheme }),
  ];
}
