// The home page: join a table, host one, or open one of the games' own pages.
import { h } from "preact";
import { MANIFESTS } from "../registry.js";
import { CodeForm } from "./code-form.js";
import { nameField, submitting } from "./forms.js";
import { OFFERS, offerButton } from "./games.js";
import { hostTable } from "./hosting.js";
import { icon } from "./icons.js";
import { seats, usePreference } from "./preferences.js";
import { toastError } from "./toasts.js";
import { listed } from "./words.js";

const BY_YOURSELF = [...MANIFESTS.map(({ learn }) => learn), ...MANIFESTS.flatMap(({ links }) => links)];
const TITLES = MANIFESTS.map(({ title }) => title);

function HostForm() {
  const [name, setName] = usePreference("name", "");
  const onSubmit = submitting(async ({ submitter }) => {
    const { game, options } = OFFERS.find((offer) => offer.id === submitter?.dataset.offer) ?? OFFERS[0];
    await hostTable({ game, options, name }).catch(toastError);
  });
  return h(
    "form",
    { class: "card stack host", onSubmit },
    h("h2", null, "Host a table"),
    nameField(name, setName),
    OFFERS.map(offerButton),
  );
}

function JoinForm() {
  const last = Object.keys(seats()).at(-1);
  return h(
    CodeForm,
    { view: "t", label: "Join with a table code", action: "Join" },
    last && h("a", { href: `/t/${last}` }, `Back to table ${last}`),
  );
}

export const Home = () =>
  h(
    "main",
    { class: "home" },
    h(
      "div",
      { class: "hero" },
      h("img", { src: "/web/icon.svg", alt: "" }),
      h("div", null, h("h1", null, "Robotable"), h("p", null, "Robot board games, on everyone’s phone.")),
    ),
    h(JoinForm, null),
    h(HostForm, null),
    h(
      "nav",
      { class: "by-yourself", "aria-label": "By yourself" },
      BY_YOURSELF.map(({ href, icon: symbol, label }) =>
        h("a", { class: "button", href, "data-main": true }, icon(symbol), label),
      ),
    ),
    h(
      "footer",
      null,
      h("a", { href: "/replay" }, "Open a saved replay"),
      h("p", null, `Unofficial. ${listed(TITLES, Infinity)} belong to their publishers.`),
    ),
  );
