// Requests to our own server.
import { useEffect, useState } from "preact/hooks";
import { t } from "./catalogues.js";
import { serverText } from "./server-words.js";
import { confined } from "./words.js";

const RETRIES = 2;
const PATIENCE_SECONDS = 2; // A longer wait is the person's to decide on.

/** @typedef {{error: string, message: string, params?: Record<string, string | number>}} Refusal */

/** What is wrong with a file or a value, if the error is a diagnosis. @param {string} error @param {Record<string, string | number>} params */
function diagnosisText(error, params) {
  const cause = error === "malformed" ? serverText(`diagnosis-${params.case}`, params, "") : "";
  return cause && params.field ? t("request-fault-in-field", { field: params.field, cause }) : cause;
}

/** An error in the player's language, or in the server's English if the catalogue lacks it. @param {Refusal} refusal */
export function errorText({ error, message, params = {} }) {
  const name = `\u2068${confined(String(params.name ?? ""))}\u2069`; // A player's, so set apart.
  const cause = diagnosisText(error, params) || serverText(`error-${error}`, { ...params, name }, "");
  if (!cause) return message;
  return params.line ? t("request-fault-at-line", { line: params.line, cause }) : cause;
}

/** Why nobody may join a table. @param {{closed: string | null, closed_code: string | null, most: number}} table */
export const closedText = ({ closed, closed_code, most }) =>
  errorText({ error: closed_code ?? "", message: closed ?? "", params: { most } });

/** @param {Response} response */
const replyOf = (response) =>
  response.json().catch(() => ({ message: t("request-failed", { status: response.status }) }));

// The secret from the table's link. With it, this page gets in even if its network has guessed too many codes.
let linkKey = new URLSearchParams(location.search).get("key");

/** For a page that was reached by typing a code. @param {string} code @param {string | undefined} token */
export async function learnLinkKey(code, token) {
  linkKey ??= (await request(tablePath(code, "/link"), undefined, token)).key;
}

/** @param {Record<string, unknown>} [fields] @returns {string} a query with those that have a value, and the link's key */
export function withLinkKey(fields = {}) {
  const given = Object.entries({ ...fields, key: linkKey }).filter(([, value]) => value != null);
  return given.length ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : "";
}

/** The API's path to something of this page's table. @param {string} code @param {string} path @param {Record<string, unknown>} [query] */
export const tablePath = (code, path, query) => `tables/${code}${path}${withLinkKey(query)}`;

/** Spread out, so that a room of phones does not come back all at once. @param {number} seconds */
export const retryDelay = (seconds) => seconds * 1000 * (1 + Math.random() / 2);

/** Those that say which of this device's players the page acts for. @type {Record<string, string>} */
let playerHeaders = {};

/** @param {Record<string, string>} headers */
export const setPlayerHeaders = (headers) => void (playerHeaders = headers);

/**
 * GET, or POST if there is a body. Throws an Error whose message is fit to show, with the server's `code`.
 * @param {string} path @param {object} [body] @param {string} [token] @returns {Promise<any>}
 */
export const request = async (path, body, token) => replyOf(await respond(path, body, { token }));

/**
 * As `request`, but with the reply still to be read.
 * @param {string} path @param {object | undefined} body
 * @param {{token?: string, signal?: AbortSignal, method?: string, headers?: Record<string, string>, keepalive?: boolean}} more
 * @returns {Promise<Response>}
 */
export async function respond(path, body, more, retries = RETRIES) {
  const { token, headers, ...settings } = more;
  const response = await fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { ...playerHeaders, ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
    ...settings,
  }).catch(() => {
    throw new Error(t("request-unreachable"));
  });
  if (response.ok) return response;
  const refusal = await replyOf(response);
  const wait = Number(response.headers.get("Retry-After") ?? Infinity);
  if (response.status !== 429 || !retries || !(wait <= PATIENCE_SECONDS))
    throw Object.assign(new Error(errorText(refusal)), { code: refusal.error });
  await new Promise((resume) => setTimeout(resume, retryDelay(wait)));
  return respond(path, body, more, retries - 1);
}

/**
 * What `ask` finds out about `subject`, or null until it has. It is tried until it works.
 * @template S, T @param {S | null} subject  null asks nothing @param {(subject: S) => Promise<T>} ask @returns {T | null}
 */
export function useAnswer(subject, ask) {
  const [found, setFound] = useState(/** @type {{subject: S, answer: T} | null} */ (null));
  useEffect(() => {
    if (subject === null) return;
    let wanted = true;
    const attempt = () =>
      ask(subject).then(
        (answer) => wanted && setFound({ subject, answer }),
        () => setTimeout(() => wanted && attempt(), 3000),
      );
    attempt();
    return () => void (wanted = false);
  }, [subject]);
  return found && found.subject === subject ? found.answer : null;
}

/** What a GET returns, or null until it has. @param {string | null} path @returns {any} */
export const useFetched = (path) => useAnswer(path, request);
