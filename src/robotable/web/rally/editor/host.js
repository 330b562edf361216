// Opening a table on the draft.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/catalogues.js";
import { Dialog } from "../../shell/controls.js";
import { submitting } from "../../shell/forms.js";
import { OFFERS, offerButton } from "../../shell/games.js";
import { hostTable } from "../../shell/hosting.js";
import { usePlayerName } from "../../shell/name-field.js";

/** @param {{file: string, close: () => void}} props */
export function HostDialog({ file, close }) {
  const { fields, settle } = usePlayerName();
  const [fault, setFault] = useState("");
  const offers = OFFERS.filter(({ game }) => game === "rally");
  const onSubmit = submitting(async ({ submitter }) => {
    const { game, options } = offers.find(({ id }) => id === submitter?.dataset.offer) ?? offers[0];
    try {
      await hostTable({ game, name: await settle(), options: { ...options, course_file: file } });
    } catch (error) {
      setFault(/** @type {Error} */ (error).message);
    }
  });
  return h(
    Dialog,
    { title: t("editor-host.title"), close },
    h(
      "form",
      { class: "stack", onSubmit },
      fields,
      fault && h("p", { class: "fault", role: "alert" }, fault),
      offers.map(offerButton),
    ),
  );
}
