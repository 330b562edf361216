// Sending an action, and telling the player what became of it.
import { errorText } from "./api.js";
import { t } from "./catalogues.js";
import { toast } from "./toasts.js";

const LONG_WAIT_MS = 2500;
const DOUBLE_TAP_MS = 2000;

/** @typedef {import("./api.js").Refusal} Refusal */

/** @param {string | null} action @param {string} reason */
const notCounted = (action, reason) =>
  action ? t("sending-refused", { action, reason }) : t("sending-tap-refused", { reason });

/**
 * @param {(action: Action) => Promise<Refusal | null>} deliver
 * @returns {(action: Action, subject: string | null) => Promise<boolean>} `subject` names it, as in "Your bid of 7"
 */
export function sender(deliver) {
  let previous = { text: "", taken: Promise.resolve(false), answeredAt: 0 };
  return (action, subject) => {
    const [before, text, sentAt] = [previous, JSON.stringify(action), Date.now()];
    const repeated = before.text === text && sentAt - before.answeredAt < DOUBLE_TAP_MS;
    const taken = deliver(action).then(async (refusal) => {
      sent.answeredAt = Date.now();
      const waited = sent.answeredAt - sentAt > LONG_WAIT_MS;
      // The first of two taps has done what both meant.
      if (refusal && repeated && (await before.taken)) return true;
      if (refusal) {
        const late = waited || refusal.error === "too_late" || refusal.error === "paused";
        const reason = errorText(refusal);
        toast(late ? notCounted(subject, reason) : reason, "refusal");
      } else if (waited && subject) toast(t("sending-accepted", { action: subject }));
      return !refusal;
    });
    const sent = (previous = { text, taken, answeredAt: Infinity });
    return taken;
  };
}
