// Requests to our own server.
import { useEffect, useState } from "preact/hooks";

/**
 * GET, or POST if there is a body. Throws an Error whose message is fit to show.
 * @param {string} path @param {object} [body] @param {string} [token] @returns {Promise<any>}
 */
export async function request(path, body, token) {
  const response = await fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const reply = await response.json().catch(() => ({ message: `The server answered ${response.status}.` }));
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

/** What a GET returns, or null until it has. It is tried until it works. @param {string} path @returns {any} */
export function useFetched(path) {
  const [value, setValue] = useState(null);
  useEffect(() => {
    let wanted = true;
    const attempt = () =>
      request(path).then(
        (reply) => wanted && setValue(reply),
        () => setTimeout(() => wanted && attempt(), 3000),
      );
    attempt();
    return () => void (wanted = false);
  }, [path]);
  return value;
}
