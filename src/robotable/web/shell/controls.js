// Buttons, dialogs and option rows.
import { h } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./catalogues.js";
import { icon } from "./icons.js";

/** @param {Children} content @param {() => unknown} onClick @param {Record<string, unknown>} [more] */
export const button = (content, onClick, more = {}) =>
  h("button", { type: "button", onClick, ...more }, content);

/** The one thing that a screen most wants done. @type {typeof button} */
export const mainButton = (content, onClick, more = {}) =>
  button(content, onClick, { class: "primary", "data-main": true, ...more });

/**
 * @param {import("./icons.js").IconName} name @param {string} label @param {() => unknown} onClick
 * @param {Record<string, unknown>} [more]
 */
export const iconButton = (name, label, onClick, more = {}) =>
  button(icon(name), onClick, { class: "square", "aria-label": label, title: label, ...more });

/** @param {{title: string, close: () => void, children?: Children}} props */
export function Dialog({ title, close, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => void queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  /** @param {MouseEvent} event */
  const onClick = (event) =>
    event.target === dialog.current && !dialog.current?.hasAttribute("data-settling") && close();
  return h(
    "dialog",
    { ref: dialog, "aria-label": title, onClose: close, onClick },
    h("div", { class: "dialog-head" }, h("h2", null, title), iconButton("close", t("dialog-close"), close)),
    h("div", { class: "dialog-body" }, children),
  );
}

/** One option and its line of explanation. @param {{choice: Choice, value: unknown, change: ((value: any) => void) | null}} props */
export function OptionRow({ choice, value, change }) {
  const id = useId();
  const shared = { id, disabled: !change, "aria-describedby": `${id}-help` };
  const known = choice.values?.some(([option]) => option === value);
  // A table made by a program may have a value that the list lacks.
  const values = choice.values && [...choice.values, ...(known ? [] : [[value, String(value)]])];
  return h(
    "div",
    { class: "option" },
    h("label", { for: id }, choice.label),
    values
      ? h(
          "select",
          {
            ...shared,
            value: String(value),
            onChange: (/** @type {Event} */ event) =>
              change?.(values[/** @type {HTMLSelectElement} */ (event.currentTarget).selectedIndex][0]),
          },
          values.map(([option, label]) => h("option", { value: String(option) }, String(label))),
        )
      : h("input", {
          ...shared,
          type: "checkbox",
          role: "switch",
          checked: Boolean(value),
          onChange: () => change?.(!value),
        }),
    h("p", { id: `${id}-help` }, choice.help),
  );
}

/** @param {Choice[]} choices @param {Options} options @param {((options: Options) => void) | null} change */
export const optionRows = (choices, options, change) =>
  choices.map((choice) =>
    h(OptionRow, {
      key: choice.key,
      choice,
      value: options[choice.key],
      change:
        change && ((/** @type {Options[string]} */ value) => change({ ...options, [choice.key]: value })),
    }),
  );

/** Keys for the whole page, except in fields and dialogs. @param {(key: string) => unknown} handle true if it used the key */
export function useKeys(handle) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      const busy = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (busy || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (latest.current(event.key)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** For `onTouchMove` where a finger drags. Otherwise Chrome takes a quick drag for a fling, and drops the next tap. @param {TouchEvent} event */
export const noFling = (event) => event.cancelable && event.preventDefault();
