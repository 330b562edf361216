// A player's own page: their name and robot, their games, their other devices and their data.
import { h } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { request, respond, useAnswer } from "./api.js";
import { sendBelongings } from "./belongings.js";
import { t } from "./catalogues.js";
import { myClubs } from "./clubs.js";
import { Dialog, button, mainButton } from "./controls.js";
import { download } from "./download.js";
import { field, nameField, submitting } from "./forms.js";
import { PastGames } from "./game-lists.js";
import { Header, Notice } from "./header.js";
import { ClubLinks } from "./home-games.js";
import { icon } from "./icons.js";
import { playerButtons } from "./name-field.js";
import { SureButton } from "./people.js";
import { PlayerDevices } from "./player-devices.js";
import {
  changePlayer,
  currentPlayer,
  dropPlayer,
  openPersonalLink,
  playAs,
  playerNamed,
  switchPlayer,
} from "./player.js";
import { ROBOTS, avatar } from "./robot.js";
import { toast, toastError } from "./toasts.js";
import { namer } from "./words.js";

const PAGE = 10;

/** Runs a change to the device's players, then draws the page again or shows why it failed. @typedef {(change: Promise<unknown>) => Promise<unknown>} Apply */

/** The secret in a personal link, from whichever address it was made at. @param {string} text */
const secretIn = (text) => text.match(/#link=([\w-]+)/)?.[1];

/** @param {{player: Wire.Profile, apply: Apply}} props */
function Profile({ player, apply }) {
  const [name, setName] = useState(player.name);
  const onSubmit = submitting(async () => {
    const namesake = playerNamed(name);
    if (namesake && namesake.player !== player.player) return toast(t("player-name-taken"), "refusal");
    await apply(changePlayer({ name }));
  });
  return h(
    "section",
    { class: "card stack" },
    h(
      "form",
      { class: "row rename", onSubmit },
      nameField(name, setName),
      h("button", { disabled: name.trim() === player.name }, t("player-rename")),
    ),
    h("h2", { id: "robots" }, t("player-robot")),
    h(
      "div",
      { class: "robot-choices", role: "group", "aria-labelledby": "robots" },
      ROBOTS.map((robot) => {
        const [name, chosen] = [t("player-robot-nickname", { robot }), robot === player.robot];
        return button(
          [avatar(robot, chosen ? "happy" : undefined), h("small", null, name)],
          () => apply(changePlayer({ robot })),
          {
            "aria-pressed": chosen,
            "aria-label": t("player-robot-described", { robot, name }),
          },
        );
      }),
    ),
  );
}

function History() {
  const [found, setFound] = useState(/** @type {{games: Wire.PastGame[], more: boolean} | null} */ (null));
  async function fetchMore() {
    const games = found?.games ?? [];
    const before = games.length ? `&before=${games[games.length - 1].game_id}` : "";
    const next = await request(`players/me/games?limit=${PAGE + 1}${before}`);
    setFound({ games: [...games, ...next.slice(0, PAGE)], more: next.length > PAGE });
  }
  useEffect(() => void fetchMore().catch(toastError), []);
  return h(
    "section",
    { class: "card stack history" },
    h("h2", null, t("games-past")),
    found && (found.games.length ? h(PastGames, found) : h("p", { class: "quiet" }, t("player-no-games"))),
    found?.more && button(t("games-more"), () => fetchMore().catch(toastError)),
  );
}

/** A new player by name, or one from elsewhere by their link. @param {{apply: Apply}} props */
function AddPlayer({ apply }) {
  const [name, setName] = useState("");
  const [link, setLink] = useState("");
  const open = async () => {
    const secret = secretIn(link);
    await (secret ? apply(openPersonalLink(secret)) : toast(t("player-not-a-link"), "refusal"));
  };
  return [
    h(
      "form",
      { class: "row rename", onSubmit: submitting(() => apply(playAs(name))) },
      field(t("player-new-name"), name, setName, { maxLength: 40, autocomplete: "off" }),
      h("button", { class: "primary" }, t("player-add")),
    ),
    h(
      "form",
      { class: "row rename", onSubmit: submitting(open) },
      field(t("player-paste-link"), link, setLink, { autocomplete: "off", spellcheck: false }),
      h("button", null, t("player-open-link")),
    ),
  ];
}

/** @param {{player: Wire.Profile, apply: Apply}} props */
function ThisDevice({ player, apply }) {
  const [adding, setAdding] = useState(false);
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("player-on-device")),
    h(
      "div",
      { class: "player-buttons" },
      playerButtons(player, (other) => apply(switchPlayer(other))),
      button([icon("plus"), t("player-add-another")], () => setAdding(!adding), { "aria-expanded": adding }),
    ),
    adding && h(AddPlayer, { apply }),
  );
}

async function downloadAll() {
  if (!(await sendBelongings())) toast(t("player-unsent"), "refusal");
  const reply = await respond("players/me/export", undefined, {});
  download("robotable-player.json", await reply.text(), "application/json");
}

/** @param {{player: Wire.Profile, apply: Apply}} props */
function OwnData({ player, apply }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const name = namer([player.name])(0);
  const onSubmit = submitting(() => apply(dropPlayer("players/me")).then(close));
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("player-data")),
    h("p", { class: "quiet" }, t("player-data-help")),
    h(
      "div",
      { class: "row" },
      button([icon("download"), t("player-download")], () => downloadAll().catch(toastError)),
      button(t("player-delete"), () => setAsking(true), { class: "danger" }),
    ),
    asking &&
      h(
        Dialog,
        { title: t("player-delete-title", { name }), close },
        h("p", null, t("player-delete-help")),
        mainButton(t("player-delete-cancel"), close),
        h(
          "form",
          { class: "stack", onSubmit },
          h("button", { class: "danger" }, t("player-delete-confirm", { name })),
        ),
      ),
  );
}

/** It asks first, since the link's player takes over what the browser holds. @param {{open: () => Promise<unknown>, decline: () => void}} props */
const Arrival = ({ open, decline }) =>
  h(
    Notice,
    { title: t("player-link-title") },
    h("p", null, t("player-link-help")),
    h(
      "form",
      { class: "stack", onSubmit: submitting(open) },
      h("button", { class: "primary", "data-main": true }, t("player-link-accept")),
    ),
    button(t("player-link-decline"), decline),
  );

/** For a device that has come by an organiser's link, and may change nothing yet. @param {{player: Wire.Profile, apply: Apply}} props */
function Limited({ player, apply }) {
  const clubs = useAnswer(player.player, myClubs) ?? [];
  const leave = async () => dropPlayer(`players/me/keys/${(await request("players/me/keys"))[0].id}`);
  return h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack" },
      h("p", null, t("recovery-limited")),
      h(ClubLinks, { clubs }),
      h(SureButton, { label: t("player-leave-confirm"), act: () => apply(leave()) }),
    ),
    h(ThisDevice, { player, apply }),
  );
}

export function PlayerPage() {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => addEventListener("hashchange", redraw), []);
  /** @type {Apply} */
  const apply = (change) => change.then(redraw, toastError);
  const secret = secretIn(location.hash);
  if (secret) {
    const dropSecret = () => history.replaceState(null, "", location.pathname);
    const open = () => apply(openPersonalLink(secret).then(dropSecret));
    return h(Arrival, { open, decline: () => redraw(dropSecret()) });
  }
  const player = currentPlayer();
  if (!player)
    return h(
      Notice,
      { title: t("player-nobody") },
      h("p", null, t("player-nobody-help")),
      h(AddPlayer, { apply }),
    );
  return h(
    "div",
    { class: "page" },
    h(Header, { title: player.name }),
    h(
      "main",
      { class: "player-page", key: player.player },
      player.limited
        ? h(Limited, { player, apply })
        : [
            h("div", { class: "stack" }, h(Profile, { player, apply }), h(ThisDevice, { player, apply })),
            h(History, null),
            h("div", { class: "stack" }, h(PlayerDevices, { player, apply }), h(OwnData, { player, apply })),
          ],
    ),
  );
}
