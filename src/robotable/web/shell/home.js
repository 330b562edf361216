// The home page: join a table, host one, or open one of the games' own pages.
import { h } from "preact";
import { MANIFESTS } from "../registry.js";
import { t } from "./catalogues.js";
import { CodeForm } from "./code-form.js";
import { nameField, submitting } from "./forms.js";
import { OFFERS, offerButton } from "./games.js";
import { hostTable } from "./hosting.js";
import { icon } from "./icons.js";
import { seats, usePreference } from "./preferences.js";
import { toastError } from "./toasts.js";
import { listed } from "./words.js";

const BY_YOURSELF = [...MANIFESTS.map(({ learn }) => learn), ...MANIFESTS.flatMap(({ links }) => links)];
const titles = () => MANIFESTS.map(({ title }) => t(title));

function HostForm() {
  const [name, setName] = usePreference("name", "");
  const onSubmit = submitting(async ({ submitter }) => {
    const { game, options } = OFFERS.find((offer) => offer.id === submitter?.dataset.offer) ?? OFFERS[0];
    await hostTable({ game, options, name }).catch(toastError);
  });
  return h(
    "form",
    { class: "card stack host", onSubmit },
    h("h2", null, t("home-host")),
    nameField(name, setName),
    OFFERS.map(offerButton),
  );
}

function JoinForm() {
  const last = Object.keys(seats()).at(-1);
  return h(
    CodeForm,
    { view: "t", label: t("home-code"), action: t("home-join") },
    last && h("a", { href: `/t/${last}` }, t("home-back", { code: last })),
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
      h("div", null, h("h1", null, t("site-name")), h("p", null, t("home-tagline"))),
    ),
    h(JoinForm, null),
    h(HostForm, null),
    h(
      "nav",
      { class: "by-yourself", "aria-label": t("home-by-yourself") },
      BY_YOURSELF.map(({ href, icon: symbol, label }) =>
        h("a", { class: "button", href, "data-main": true }, icon(symbol), t(label)),
      ),
    ),
    h(
      "footer",
      null,
      h("a", { href: "/replay" }, t("home-replay")),
      h("p", null, t("home-unofficial", { games: listed(titles(), Infinity) })),
    ),
  );
