// The earlier drafts, and what a person is told when the browser has no room for their work.
import { h } from "preact";
import { useState } from "preact/hooks";
import { Dialog, button, mainButton } from "./controls.js";

/**
 * @typedef {object} Props
 * @property {import("./drafts.js").Drafts<any>} drafts
 * @property {string} noun  what the page calls a draft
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
      h("h3", { "aria-live": "polite" }, deleting ? `Tap the ${noun} to delete` : `Your earlier ${noun}s`),
      button(deleting ? "Cancel" : "Delete one…", () => setDeleting(!deleting)),
    ),
    h(
      "div",
      { class: "gallery" },
      earlier.map((draft) => button(tile(draft), () => (deleting ? setChosen : choose)(draft))),
    ),
    chosen &&
      h(
        Dialog,
        { title: `Delete this ${noun}?`, close },
        h("div", { class: "gallery" }, h("div", null, tile(chosen))),
        h("p", null, "You cannot get it back."),
        h(
          "div",
          { class: "row" },
          button("Delete it", remove, { class: "danger" }),
          mainButton("Keep it", close),
        ),
      ),
  ];
}

/** @param {Props & {rescue: Children}} props  `rescue` is a button that keeps the draft outside the browser */
export const StorageWarning = ({ drafts, noun, rescue }) => [
  drafts.unsaved &&
    h(
      "div",
      { class: "unsaved", role: "alert" },
      h("p", null, `This browser has no room to keep your ${noun}. It is lost if you close the page.`),
      rescue,
    ),
  drafts.giveUp &&
    h(
      Dialog,
      { title: `No room to keep your ${noun}`, close: drafts.stay },
      h(
        "p",
        null,
        `This browser cannot keep the ${noun} that is open. If you open the other one, it is lost.`,
      ),
      rescue,
      button("Open the other one anyway", drafts.giveUp, { class: "danger" }),
      mainButton(`Stay with this ${noun}`, drafts.stay),
    ),
];
