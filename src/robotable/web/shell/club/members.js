// A club's members, its invitation, and what the organiser can do for each member.
import { h } from "preact";
import { useState } from "preact/hooks";
import { request, useAnswer } from "../api.js";
import { t } from "../catalogues.js";
import { Dialog, button, iconButton } from "../controls.js";
import { submitting } from "../forms.js";
import { icon } from "../icons.js";
import { LinkCard } from "../invitation.js";
import { SureButton } from "../people.js";
import { avatar } from "../robot.js";
import { toastError } from "../toasts.js";
import { namer } from "../words.js";
import { dayText } from "./dates.js";

/** @typedef {import("./page.js").ClubProps} ClubProps */

/** @param {{club: Wire.ClubView}} props */
export function InviteButton({ club }) {
  const [open, setOpen] = useState(false);
  const link = useAnswer(open ? club.invite : null, () => request(`clubs/${club.club}/link`));
  return [
    button([icon("link"), t("club-invite")], () => setOpen(true)),
    open &&
      h(
        Dialog,
        { title: t("club-invite-title"), close: () => setOpen(false) },
        h(LinkCard, { link }),
        h("p", null, t("club-invite-help")),
      ),
  ];
}

/** @param {ClubProps & {member: Wire.ClubMember, close: () => void}} props */
function MemberMenu({ club, change, member, close }) {
  const [link, setLink] = useState(/** @type {Link | null} */ (null));
  const name = namer([member.name])(0);
  const path = `/members/${member.player}`;
  const giveLink = () => request(`clubs/${club.club}${path}/link`, {}).then(setLink, toastError);
  if (link)
    return h(
      Dialog,
      { title: t("club-link-title", { name }), close },
      h(LinkCard, { link }),
      h("p", null, t("club-link-given", { name })),
    );
  return h(
    Dialog,
    { title: member.name, close },
    h(
      "form",
      { class: "stack", onSubmit: submitting(giveLink) },
      h("p", { class: "quiet" }, t("club-link-help", { name })),
      h("button", null, icon("link"), t("club-link")),
    ),
    h(SureButton, {
      label: t("club-hand-over"),
      act: () => change("PATCH", "", { organiser: member.player }).then(close),
    }),
    h(SureButton, { label: t("club-remove"), act: () => change("DELETE", path).then(close) }),
    h("p", { class: "quiet" }, t("club-remove-help")),
  );
}

/** @param {ClubProps} props */
export function Members(props) {
  const { club, player, organising } = props;
  const [chosen, setChosen] = useState(/** @type {Wire.ClubMember | null} */ (null));
  /** @param {Wire.ClubMember} member */
  const row = (member) =>
    h(
      "li",
      { key: member.player },
      avatar(member.robot),
      h(
        "span",
        { class: "game-words" },
        h("strong", null, h("bdi", null, member.name)),
        h("small", null, t("club-joined", { when: dayText(member.joined_at) })),
      ),
      member.player === club.organiser && h("span", { class: "tag" }, t("club-organiser")),
      organising &&
        member.player !== player.player &&
        iconButton("menu", t("club-member-menu", { name: namer([member.name])(0) }), () => setChosen(member)),
    );
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("club-members", { count: club.members.length })),
    h("ul", { class: "player-keys" }, club.members.map(row)),
    chosen && h(MemberMenu, { ...props, member: chosen, close: () => setChosen(null) }),
  );
}
