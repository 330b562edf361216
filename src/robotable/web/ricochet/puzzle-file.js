// Taking puzzles from a person: pasted, or as a file of any format. The server reads them.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { request } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { button } from "../shell/controls.js";
import { submitting } from "../shell/forms.js";

/** @param {Blob | string} file @returns {Promise<Ricochet.Listed[]>} */
export const readSet = (file) => request("ricochet/read-set", new Blob([file]));

/** @param {{take: (puzzles: Ricochet.Listed[]) => unknown}} props  `take` may throw an Error that is fit to show */
export function PuzzleFileForm({ take }) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {Blob | string} file */
  const read = (file) =>
    readSet(file)
      .then(take)
      .catch((error) => setFault(error.message));
  /** @param {Event} event */
  const onInput = (event) => setText(/** @type {HTMLTextAreaElement} */ (event.currentTarget).value);
  /** @param {Event} event */
  const onChange = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (input.files?.[0]) await read(input.files[0]);
    input.value = ""; // So that the same file can be chosen again, once it is mended.
  };
  return h(
    "form",
    { class: "stack", onSubmit: submitting(() => read(text)) },
    h(
      "label",
      { class: "field" },
      t("ricochet-file.field"),
      h("textarea", { value: text, onInput, rows: 3, required: true, autofocus: true, spellcheck: false }),
    ),
    fault && h("p", { class: "fault", role: "alert" }, fault),
    h("input", { ref: picker, type: "file", hidden: true, onChange }),
    h(
      "div",
      { class: "row" },
      button(t("ricochet-file.choose"), () => picker.current?.click()),
      h("button", { class: "primary", "data-main": true }, t("ricochet-file.open")),
    ),
  );
}
