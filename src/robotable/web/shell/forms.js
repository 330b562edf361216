// The fields that the home page and the page for taking a seat share.
import { h } from "preact";
import { t } from "./catalogues.js";

/** @param {string} label @param {string} value @param {(value: string) => void} change @param {Record<string, unknown>} more */
export const field = (label, value, change, more) =>
  h(
    "label",
    { class: "field" },
    label,
    h("input", {
      value,
      required: true,
      onInput: (event) => change(/** @type {HTMLInputElement} */ (event.currentTarget).value),
      ...more,
    }),
  );

/** @param {string} name @param {(name: string) => void} change */
export const nameField = (name, change) =>
  field(t("name-field"), name, change, { maxLength: 40, autocomplete: "nickname" });

/** A submit handler that ignores a second tap while the first is under way. @param {(event: SubmitEvent) => Promise<unknown>} work */
export const submitting = (work) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  work(event).finally(() => (form.ariaBusy = "false"));
};
