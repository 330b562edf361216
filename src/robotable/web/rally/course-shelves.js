// The gallery's lists of the player's own courses, and of those shared with their clubs.
import { h } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { useAnswer } from "../shell/api.js";
import { t } from "../shell/catalogues.js";
import { myClubs, shareItem, sharedItems, unshareItem } from "../shell/clubs.js";
import { Dialog, button, mainButton } from "../shell/controls.js";
import { toastError } from "../shell/toasts.js";
import { missing, readDraft } from "./course-files.js";
import { size } from "./course-facts.js";
import { titleOf } from "./editor/draft.js";
import { courseFile } from "./editor/writing.js";
import { deleteCourse, handToEditor, ownCourses } from "./own-courses.js";
import { picture } from "./picture.js";

/** @typedef {import("./editor/draft.js").Draft} Draft */
/** @typedef {import("../shell/clubs.js").SharedItem} SharedItem */

const LIST = "courses";
const LONGEST_TITLE = 40;

/** A link that opens a draft in the editor. It has a tab of its own, so that the host stays in the lobby. @param {Draft} draft @param {string} label */
export function editorLink(draft, label) {
  /** @param {Event} event */
  const onClick = (event) => {
    if (handToEditor(draft)) return;
    event.preventDefault();
    toastError(new Error(t("rally-shelf-no-room")));
  };
  return h("a", { class: "button", href: "/editor", target: "_blank", onClick }, label);
}

/** @param {{draft: Draft, options: Options, note?: string, choose: (draft: Draft) => void, children?: Children}} props */
function Card({ draft, options, note, choose, children }) {
  const lacks = missing(draft);
  const text = h(
    "span",
    { class: "course-text" },
    h("b", null, h("bdi", null, titleOf(draft))),
    h("span", { class: "course-about" }, note ?? draft.about),
    h(
      "span",
      { class: "course-facts" },
      lacks
        ? t("rally-shelf-unfinished", { missing: lacks })
        : size(draft.docks.length, draft.flags.length, options),
    ),
  );
  return h(
    "div",
    { class: "shelved", role: "group", "aria-label": titleOf(draft) },
    button([picture(draft), text], () => choose(draft)),
    h("div", { class: "row" }, children),
  );
}

/** Null if it is no course, as another program may have shared anything. @param {string} text */
const readShared = (text) =>
  readDraft(new Blob([text])).catch((error) => (error.code === "malformed" ? null : Promise.reject(error)));

/** @param {{item: SharedItem, options: Options, choose: (draft: Draft) => void, remove: () => void}} props */
function SharedCard({ item, options, choose, remove }) {
  const draft = useAnswer(String(item.value), readShared);
  const note = t("rally-shelf-shared-by", { name: item.by, club: item.club_name });
  return (
    draft &&
    h(
      Card,
      { draft, options, note, choose },
      editorLink(draft, t("rally-shelf-copy")),
      item.may_remove && button(t("rally-shelf-unshare"), remove),
    )
  );
}

/** @param {{draft: Draft, clubs: Wire.ClubSummary[], done: () => void, close: () => void}} props */
function ShareDialog({ draft, clubs, done, close }) {
  const [fault, setFault] = useState("");
  const title = [...titleOf(draft)].slice(0, LONGEST_TITLE).join("");
  /** @param {string} club */
  const share = (club) =>
    shareItem(club, LIST, title, courseFile(draft)).then(done, (error) => setFault(error.message));
  return h(
    Dialog,
    { title: t("rally-shelf-share.title", { name: titleOf(draft) }), close },
    h("p", null, t("rally-shelf-share.help")),
    fault && h("p", { class: "fault", role: "alert" }, fault),
    clubs.map(({ club, name }) => button(t("rally-shelf-share.with", { club: name }), () => share(club))),
  );
}

/** @param {{options: Options, choose: (draft: Draft) => void}} props */
export function Shelves({ options, choose }) {
  const [changes, refresh] = useReducer((count) => count + 1, 0);
  const [asked, setAsked] = useState(/** @type {{share?: Draft, remove?: Draft}} */ ({}));
  const [shared, setShared] = useState(/** @type {SharedItem[]} */ ([]));
  const clubs = useAnswer(LIST, myClubs) ?? [];
  useEffect(() => void sharedItems(LIST).then(setShared, () => {}), [changes]);
  useEffect(() => {
    // The host may come back from the editor's tab.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  const close = () => setAsked({});
  const done = () => {
    close();
    refresh(null);
  };
  /** @param {Draft} draft */
  const ownCard = (draft) =>
    h(
      Card,
      { draft, options, choose },
      editorLink(draft, t("rally-shelf-edit")),
      clubs.length > 0 && button(t("rally-shelf-share"), () => setAsked({ share: draft })),
      button(t("rally-shelf-delete"), () => setAsked({ remove: draft })),
    );
  /** @param {SharedItem} item */
  const sharedCard = (item) =>
    h(SharedCard, {
      key: item.id,
      item,
      options,
      choose,
      remove: () => unshareItem(item).then(done, toastError),
    });
  /** @param {string} title @param {Children[]} cards */
  const shelf = (title, cards) =>
    cards.length > 0 && [h("h3", null, title), h("div", { class: "courses" }, cards)];
  const [own, { share, remove }] = [ownCourses(), asked];
  return [
    shelf(t("rally-shelf-own"), own.map(ownCard)),
    shelf(t("rally-shelf-clubs"), shared.map(sharedCard)),
    own.length + shared.length > 0 && h("h3", null, t("rally-shelf-offered")),
    share && h(ShareDialog, { draft: share, clubs, done, close }),
    remove &&
      h(
        Dialog,
        { title: t("rally-shelf-delete.title", { name: titleOf(remove) }), close },
        h("p", null, t("drafts-confirm-help")),
        h(
          "div",
          { class: "row" },
          button(t("drafts-delete"), () => (deleteCourse(remove), done()), { class: "danger" }),
          mainButton(t("drafts-keep"), close),
        ),
      ),
  ];
}
