// One's own board as text for another program.
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../shell/api.js";
import { t } from "../../shell/catalogues.js";
import { Dialog, OptionRow, mainButton } from "../../shell/controls.js";
import { copy } from "../../shell/invitation.js";

const FORMATS = ["dump", "json", "drawing"];

/** @param {{puzzle: Ricochet.Puzzle, close: () => void}} props */
export function Export({ puzzle, close }) {
  const [format, setFormat] = useState(FORMATS[0]);
  const [{ text, fault }, setWritten] = useState({ text: "", fault: "" });
  const [copied, setCopied] = useState("");
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    let wanted = true;
    request("ricochet/write", { puzzle, format }).then(
      ({ text }) => wanted && setWritten({ text, fault: "" }),
      (error) => wanted && setWritten({ text: "", fault: error.message }),
    );
    return () => void (wanted = false);
  }, [format]);
  /** @type {Choice} */
  const choice = {
    key: "format",
    label: t("alone-export.format"),
    help: t("alone-export.help"),
    values: FORMATS.map((each) => [each, t(`alone-export.${each}`)]),
  };
  const copyText = async () => shown.current && (await copy(shown.current)) && setCopied(text);
  return h(
    Dialog,
    { title: t("alone-export"), close },
    h(OptionRow, { choice, value: format, change: setFormat }),
    fault && h("p", { class: "fault", role: "alert" }, fault),
    text && [
      h("pre", { class: `shared exported ${format}`, ref: shown, tabIndex: 0 }, text),
      mainButton(copied === text ? t("alone-share.copied") : t("alone-share.copy"), copyText),
    ],
  );
}
