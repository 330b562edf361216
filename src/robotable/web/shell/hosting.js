// Opening a table from any page.
import { request } from "./api.js";
import { requestAsHost } from "./host-password.js";
import { keepSeat } from "./preferences.js";

/**
 * Makes the table, takes the host's `actions` at it, and goes there.
 * @param {{game: string, name: string, options: object, club?: string}} table @param {Action[]} [actions]
 */
export async function hostTable(table, actions = []) {
  const { code, token } = await requestAsHost("tables", table);
  keepSeat(code, token);
  for (const [index, action] of actions.entries())
    await request(`tables/${code}/actions`, { ...action, id: `opening-${index}` }, token);
  location.assign(`/t/${code}`);
}
