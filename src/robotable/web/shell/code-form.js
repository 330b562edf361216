// Asks for a table's code, on the home page and on a TV.
import { h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "./api.js";
import { t } from "./catalogues.js";
import { field, submitting } from "./forms.js";
import { Header } from "./header.js";
import { LanguageSwitch } from "./language-switch.js";
import { seats } from "./preferences.js";
import { addressOf, findTable } from "./table-links.js";
import { toast, toastError } from "./toasts.js";

/** @param {{view: string, label: string, action: string, children?: Children}} props */
export function CodeForm({ view, label, action, children }) {
  const [text, setText] = useState("");
  const onSubmit = submitting(async () => {
    const link = findTable(text, view);
    if (!link.code) return toast(t("code-missing"), "refusal");
    // A seat here always gets in, even if this network has guessed too many codes.
    if (seats()[link.code]) return location.assign(addressOf(link));
    await request(`tables/${link.code}${link.query}`).then(
      () => location.assign(addressOf(link)),
      toastError,
    );
  });
  return h(
    "form",
    { class: "card stack", onSubmit },
    h(
      "div",
      { class: "row join" },
      field(label, text, setText, {
        class: "code",
        autocapitalize: "characters",
        autocomplete: "off",
        enterkeyhint: "go",
        spellcheck: false,
        placeholder: t("code-placeholder"),
      }),
      h("button", { class: "primary", "data-main": true }, action),
    ),
    children,
  );
}

/** A remote has arrows and OK, but no Tab. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const stops = [...document.querySelectorAll("input, button, main a, select")];
  const { key, target } = event;
  if (event.isComposing) return; // The arrows are choosing among an input method's candidates.
  const typing = target instanceof HTMLInputElement;
  const atEnd = !typing || target.selectionStart === target.value.length;
  const forward = key === "ArrowDown" || (key === "ArrowRight" && atEnd);
  const back = key === "ArrowUp" || key === "ArrowLeft";
  const next = stops[stops.findIndex((stop) => stop === target) + (forward ? 1 : -1)];
  if (!(forward || back) || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

export function TvCodePage() {
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    document.querySelector("input")?.focus();
  }, []);
  return h(
    "div",
    { class: "page", onKeyDown },
    h(Header, { title: t("site-name") }),
    h(
      "main",
      { class: "centred stack" },
      h("h2", null, t("code-tv-title")),
      h("p", null, t("code-tv-help")),
      h(CodeForm, { view: "tv", label: t("code-label"), action: t("code-tv-show") }),
      h("a", { href: "/" }, t("code-tv-host")),
      h(LanguageSwitch, null),
    ),
  );
}
