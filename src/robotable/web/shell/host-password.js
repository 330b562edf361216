// Asks for the server's password, if its host requires one for creating things.
import { h, render } from "preact";
import { useState } from "preact/hooks";
import { request, respond } from "./api.js";
import { loadCatalogues, t } from "./catalogues.js";
import { Dialog } from "./controls.js";
import { field, submitting } from "./forms.js";

/** @param {{send: (password: string) => Promise<void>, close: () => void}} props */
function PasswordDialog({ send, close }) {
  const [password, setPassword] = useState("");
  const [fault, setFault] = useState("");
  const onSubmit = submitting(() => {
    setFault("");
    return send(password).catch((error) => setFault(error.message));
  });
  return h(
    Dialog,
    { title: t("host-password-title"), close },
    h(
      "form",
      { class: "stack", onSubmit },
      h("p", null, t("host-password-why")),
      field(t("host-password-field"), password, setPassword, {
        type: "password",
        autocomplete: "current-password",
        autofocus: true,
        maxLength: 200,
      }),
      fault && h("p", { role: "alert" }, h("strong", null, fault)),
      h("button", { class: "primary" }, t("host-password-send")),
    ),
  );
}

/**
 * POST to a route that may need the password. The server then sets a cookie, so it is asked for only once.
 * If the person closes the dialog, the server's refusal is thrown.
 * @param {string} path @param {object} body @returns {Promise<any>}
 */
export const requestAsHost = (path, body) =>
  request(path, body).catch(async (refusal) => {
    if (refusal.code !== "password_needed") throw refusal;
    await loadCatalogues(["host-password"]);
    const holder = document.body.appendChild(document.createElement("div"));
    return new Promise((resolve, reject) => {
      /** @param {string} password */
      const send = async (password) => {
        const headers = { "X-Host-Password": encodeURIComponent(password) };
        resolve(await (await respond(path, body, { headers })).json());
      };
      render(h(PasswordDialog, { send, close: () => reject(refusal) }), holder);
    }).finally(() => {
      render(null, holder);
      holder.remove();
    });
  });
