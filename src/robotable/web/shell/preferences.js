// What this device remembers. Storage can be blocked, so a copy is kept for as long as the page lives.
import { useState } from "preact/hooks";

/** @type {Map<string, unknown>} */
const fallback = new Map();

/** @template T @param {string} key @param {T} initial @returns {T} */
export function recall(key, initial) {
  try {
    const stored = localStorage.getItem(`robotable.${key}`);
    if (stored !== null) return JSON.parse(stored);
  } catch {}
  return /** @type {T} */ (fallback.get(key) ?? initial);
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  fallback.set(key, value);
  try {
    localStorage.setItem(`robotable.${key}`, JSON.stringify(value));
  } catch {}
}

/** @template T @param {string} key @param {T} initial @returns {[T, (value: T) => void]} */
export function usePreference(key, initial) {
  const [value, setValue] = useState(() => recall(key, initial));
  return [
    value,
    (next) => {
      remember(key, next);
      setValue(next);
    },
  ];
}

/** The tokens of this device's seats by table code, oldest first. @returns {Record<string, string>} */
export const seats = () => recall("seats", {});

/** @param {string} code @param {string | null} token */
export function keepSeat(code, token) {
  const others = Object.entries(seats()).filter(([other]) => other !== code);
  remember("seats", Object.fromEntries([...others.slice(-19), ...(token ? [[code, token]] : [])]));
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applyTheme);

export function applyTheme() {
  const theme = recall("theme", "auto");
  document.documentElement.dataset.theme =
    theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
