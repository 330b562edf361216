// The earlier drafts, and what a person is told when the browser has no room for their work.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "./catalogues.js";
import { Dialog, button, mainButton } from "./controls.js";

/**
 * @typedef {object} Props
 * @property {import("./drafts.js").Drafts<any>} drafts
 * @property {"draft" | "board"} noun  what the page calls a draft, which chooses among the catalogue's sentences
 */

/** @param {Props & {tile: (draft: any) => Children, choose: (draft: any) => void}} props */
export function EarlierDrafts({ drafts, noun, tile, choose }) {
  const [deleting, setDeleting] = useState(false);
  const [chosen, setChosen] = useState(null);
  const earlier = drafts.earlier();
  if (!earlier.length) return null;
  const close = () => {
    setChosen(null);
    setDeleting(false);
  };
  const remove = () => {
    drafts.remove(chosen);
    close();
  };
  return [
    h(
      "div",
      { class: "earlier-head" },
      h(
        "h3",
        { "aria-live": "polite" },
        deleting ? t("drafts-choose", { noun }) : t("drafts-earlier", { noun }),
      ),
      button(deleting ? t("drafts-cancel") : t("drafts-delete-one"), () => setDeleting(!deleting)),
    ),
    h(
      "div",
      { class: "gallery" },
      earlier.map((draft) => button(tile(draft), () => (deleting ? setChosen : choose)(draft))),
    ),
    chosen &&
      h(
        Dialog,
        { title: t("drafts-confirm", { noun }), close },
        h("div", { class: "gallery" }, h("div", null, tile(chosen))),
        h("p", null, t("drafts-confirm-help")),
        h(
          "div",
          { class: "row" },
          button(t("drafts-delete"), remove, { class: "danger" }),
          mainButton(t("drafts-keep"), close),
        ),
      ),
  ];
}

/** @param {Props & {rescue: Children}} props  `rescue` is a button that keeps the draft outside the browser */
export const StorageWarning = ({ drafts, noun, rescue }) => [
  drafts.unsaved &&
    h("div", { class: "unsaved", role: "alert" }, h("p", null, t("drafts-unsaved", { noun })), rescue),
  drafts.giveUp &&
    h(
      Dialog,
      { title: t("drafts-no-room", { noun }), close: drafts.stay },
      h("p", null, t("drafts-no-room-help", { noun })),
      rescue,
      button(t("drafts-open-anyway"), drafts.giveUp, { class: "danger" }),
      mainButton(t("drafts-stay", { noun }), drafts.stay),
    ),
];
