// A player's personal links, and the devices that hold them.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, respond, useAnswer } from "./api.js";
import { sendBelongings } from "./belongings.js";
import { t } from "./catalogues.js";
import { Dialog, button, mainButton } from "./controls.js";
import { submitting } from "./forms.js";
import { whenText } from "./game-lists.js";
import { icon } from "./icons.js";
import { LinkCard } from "./invitation.js";
import { SureButton } from "./people.js";
import { dropPlayer } from "./player.js";
import { toast, toastError } from "./toasts.js";
import { namer } from "./words.js";

/** @param {{player: Wire.Profile, apply: import("./player-page.js").Apply}} props */
export function PlayerDevices({ player, apply }) {
  const [link, setLink] = useState(/** @type {Link | null} */ (null));
  const [leaving, setLeaving] = useState(/** @type {string | null} */ (null));
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  /** @type {Wire.KeyView[]} */
  const keys = useAnswer(changes, () => request("players/me/keys")) ?? [];
  const name = namer([player.name])(0);
  const makeLink = async () => {
    await sendBelongings();
    await request("players/me/links", {}).then(setLink, toastError);
  };
  const closeLink = () => {
    setLink(null);
    changed();
  };
  /** @param {string} id */
  const revoke = (id) =>
    respond(`players/me/keys/${id}`, undefined, { method: "DELETE" }).then(changed, toastError);
  const leave = async () => {
    await ((await sendBelongings())
      ? apply(dropPlayer(`players/me/keys/${leaving}`))
      : toast(t("player-unsent"), "refusal"));
    setLeaving(null);
  };
  /** @param {Wire.KeyView} key */
  const row = ({ id, kind, created_at, this_device }) =>
    h(
      "li",
      { key: id },
      h(
        "span",
        { class: "game-words" },
        h("strong", null, t("player-key", { kind: this_device ? "this" : kind })),
        h("small", null, t("player-key-since", { when: whenText(created_at) })),
      ),
      this_device
        ? button(t("player-key-remove"), () => setLeaving(id), { class: "danger" })
        : h(SureButton, {
            label: kind === "link" ? t("player-key-revoke") : t("player-key-remove"),
            act: () => revoke(id),
          }),
    );
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("player-devices")),
    h("p", { class: "quiet" }, t("player-devices-help")),
    h(
      "form",
      { class: "stack", onSubmit: submitting(makeLink) },
      h("button", { class: "primary" }, icon("link"), t("player-make-link")),
    ),
    h("ul", { class: "player-keys" }, keys.map(row)),
    link &&
      h(
        Dialog,
        { title: t("player-your-link"), close: closeLink },
        h(LinkCard, { link }),
        h("p", null, t("player-your-link-help", { name })),
      ),
    leaving &&
      h(
        Dialog,
        { title: t("player-leave-title", { name }), close: () => setLeaving(null) },
        h("p", null, keys.length > 1 ? t("player-leave-help", { name }) : t("player-leave-last", { name })),
        mainButton(t("player-delete-cancel"), () => setLeaving(null)),
        h(
          "form",
          { class: "stack", onSubmit: submitting(leave) },
          h("button", { class: "danger" }, t("player-leave-confirm")),
        ),
      ),
  );
}
