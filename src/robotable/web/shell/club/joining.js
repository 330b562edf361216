// Founding a club, and joining one by its invitation.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api.js";
import { t } from "../catalogues.js";
import { field, submitting } from "../forms.js";
import { Notice } from "../header.js";
import { requestAsHost } from "../host-password.js";
import { usePlayerName } from "../name-field.js";
import { toastError } from "../toasts.js";
import { namer } from "../words.js";

/** In the place of this page, so that Back does not return to its form. @param {{club: string}} club */
function enter({ club }) {
  history.replaceState(null, "", `/club/${club}`);
  location.reload();
}

export function Founding() {
  const [name, setName] = useState("");
  const { fields, settle } = usePlayerName();
  const onSubmit = submitting(() =>
    settle()
      .then(() => requestAsHost("clubs", { name }))
      // It never settles, so that a second tap while the page loads founds no second club.
      .then((club) => new Promise(() => enter(club)), toastError),
  );
  return h(
    Notice,
    { title: t("games-start-club") },
    h("p", null, t("club-pitch")),
    h(
      "form",
      { class: "stack", onSubmit },
      field(t("club-name"), name, setName, { maxLength: 40, autocomplete: "off" }),
      fields,
      h("button", { class: "primary", "data-main": true }, t("club-found")),
    ),
  );
}

/**
 * A member is asked too, since someone else may be holding their device.
 * @param {{id: string, invite: string, member: Wire.Profile | null}} props
 */
export function Joining({ id, invite, member }) {
  const [answer, setAnswer] = useState(/** @type {Wire.ClubName | Error | null} */ (null));
  const { fields, player, settle } = usePlayerName();
  useEffect(() => void request(`clubs/${id}/name`, { invite }).then(setAnswer, setAnswer), []);
  // Members keep old invitations as their way in.
  useEffect(() => void (answer instanceof Error && member && enter({ club: id })), [answer]);
  if (!answer) return null;
  if (answer instanceof Error) return member ? null : h(Notice, { title: answer.message });
  const onSubmit = submitting(() =>
    settle()
      .then(() => request(`clubs/${id}/members`, { invite }))
      .then(enter, toastError),
  );
  const joined = member && member.player === player?.player;
  return h(
    Notice,
    { title: t("club-join-title", { club: namer([answer.name])(0) }) },
    h("p", null, t("club-join-help")),
    h(
      "form",
      { class: "stack", onSubmit },
      fields,
      h("button", { class: "primary", "data-main": true }, joined ? t("club-enter") : t("club-join")),
    ),
    h("p", { class: "quiet" }, t("club-join-lost")),
  );
}
