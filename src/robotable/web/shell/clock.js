// The time that is left until a game's deadline.
import { useEffect, useState } from "preact/hooks";
import { HOUR, longTimeLeft } from "./pace.js";

/** @param {Pick<Session, "online">} session @param {number} seconds */
export function timeLeft({ online }, seconds) {
  // Offline, the page cannot know whether the table has moved on or is waiting.
  if (!online && seconds <= 0) return "?";
  if (seconds < 100) return `${Math.max(0, seconds)}`;
  if (seconds >= HOUR) return longTimeLeft(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** In whole seconds, and as a share of all the time that was given. @param {Pick<Session, "view" | "clock">} session */
export function useTimeLeft(session) {
  const { opens, deadline } = session.view;
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, deadline - Math.max(opens, session.clock()));
  return { seconds: Math.ceil(left - 0.001), share: left / (deadline - opens) || 0 };
}
