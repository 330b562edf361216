// What this device remembers. If storage is full or blocked, a value lasts for as long as the page does.
import { useState } from "preact/hooks";

/** What storage has refused to take. @type {Map<string, unknown>} */
const unsaved = new Map();

/** What a reload or another tab would find. @template T @param {string} key @param {T} initial @returns {T} */
function stored(key, initial) {
  try {
    const text = localStorage.getItem(`robotable.${key}`);
    return (text === null ? null : JSON.parse(text)) ?? initial;
  } catch {
    return initial;
  }
}

/** @template T @param {string} key @param {T} initial @returns {T} */
export const recall = (key, initial) =>
  unsaved.has(key) ? /** @type {T} */ (unsaved.get(key) ?? initial) : stored(key, initial);

/** False if there is no room, and then nothing has changed. @param {string} key @param {unknown} value */
export function rememberIfRoom(key, value) {
  try {
    localStorage.setItem(`robotable.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** False if it will be gone once the page closes. @param {string} key @param {unknown} value */
export function remember(key, value) {
  if (rememberIfRoom(key, value)) return true;
  unsaved.set(key, value);
  return false;
}

/** @param {string} key */
export function discard(key) {
  unsaved.delete(key);
  if (stored(key, null) !== null) localStorage.removeItem(`robotable.${key}`);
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

/** Which of this device's players took each of those seats. @returns {Record<string, string | undefined>} */
export const seatPlayers = () => recall("seat-players", {});

/** @param {string} code @param {string | null} token */
export function keepSeat(code, token) {
  const others = Object.entries(seats()).filter(([other]) => other !== code);
  remember("seats", Object.fromEntries([...others, ...(token ? [[code, token]] : [])]));
  const { player } = recall("player", /** @type {{player?: string}} */ ({}));
  remember("seat-players", { ...seatPlayers(), [code]: token ? player : undefined });
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applyTheme);

export function applyTheme() {
  const theme = recall("theme", "auto");
  document.documentElement.dataset.theme =
    theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
