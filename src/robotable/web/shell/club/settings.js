// Renaming a club, starting its next season, replacing its invitation, and leaving it.
import { h } from "preact";
import { useState } from "preact/hooks";
import { respond } from "../api.js";
import { t } from "../catalogues.js";
import { Dialog, button } from "../controls.js";
import { field, submitting } from "../forms.js";
import { SureButton } from "../people.js";
import { toastError } from "../toasts.js";
import { namer } from "../words.js";

/** @typedef {import("./page.js").ClubProps} ClubProps */

/** Each change closes the dialog, so that a further tap cannot repeat it. @param {ClubProps & {close: () => void}} props */
function OrganisersSettings({ club, change, close }) {
  const [name, setName] = useState(club.name);
  const [season] = useState(club.seasons.length + 1);
  return [
    h(
      "form",
      { class: "row rename", onSubmit: submitting(() => change("PATCH", "", { name }).then(close)) },
      field(t("club-name"), name, setName, { maxLength: 40, autocomplete: "off" }),
      h("button", { disabled: name.trim() === club.name }, t("club-rename")),
    ),
    h(SureButton, {
      label: t("club-new-season", { season }),
      act: () => change("POST", "/seasons", { season }).then(close),
    }),
    h("p", { class: "quiet" }, t("club-new-season-help")),
    h(SureButton, { label: t("club-new-invite"), act: () => change("DELETE", "/link").then(close) }),
    h("p", { class: "quiet" }, t("club-new-invite-help")),
  ];
}

/** @param {ClubProps} props */
function leavingText({ club, player, organising }) {
  const next = club.members.find((member) => member.player !== player.player);
  if (!next) return t("club-leave-help.last");
  return organising ? t("club-leave-help.organiser", { name: namer([next.name])(0) }) : t("club-leave-help");
}

/** @param {ClubProps} props */
export function Settings(props) {
  const { club, player, organising } = props;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const leave = () =>
    respond(`clubs/${club.club}/members/${player.player}`, undefined, { method: "DELETE" }).then(
      () => location.replace("/"),
      toastError,
    );
  return [
    button(t("club-settings"), () => setOpen(true)),
    open &&
      h(
        Dialog,
        { title: t("club-settings"), close },
        organising && h(OrganisersSettings, { ...props, close }),
        h(SureButton, { label: t("club-leave"), act: leave }),
        h("p", { class: "quiet" }, leavingText(props)),
      ),
  ];
}
