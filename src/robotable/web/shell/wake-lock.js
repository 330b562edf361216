// Keeps the screen on while a page is in use, since people think for minutes without touching it.

const IDLE_MS = 30 * 60 * 1000;

/** Both may be called at any time, and any number of times. @typedef {{take: () => unknown, release: () => unknown}} Lock */

/** @returns {Lock} */
function nativeLock() {
  /** @type {Promise<WakeLockSentinel | null>} */
  let latest = Promise.resolve(null);
  // A refusal, as when the battery is low, leaves nothing to do but ask again at the next touch.
  const request = () => navigator.wakeLock.request("screen").catch(() => null);
  return {
    take: () => (latest = latest.then((held) => (held && !held.released ? held : request()))),
    release: () => (latest = latest.then((held) => held?.release()).then(() => null)),
  };
}

/** Plain HTTP has no wake lock, but a screen also stays on while a video plays. @returns {Promise<Lock>} */
async function videoLock() {
  const { default: NoSleep } = await import("../vendor/no-sleep/no-sleep.js");
  const noSleep = new NoSleep();
  const video = noSleep.noSleepVideo;
  // A muted video needs no tap and leaves music playing. Safari ignores one, so there its silent
  // sound track is played, and mixed with any music.
  video.muted = !navigator.vendor.startsWith("Apple");
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  // Chromium counts a muted video only if it fills much of the window.
  video.style.cssText =
    "position:fixed; top:0; left:0; width:100%; height:100%; opacity:0; pointer-events:none";
  video.setAttribute("aria-hidden", "true");
  return { take: () => video.paused && noSleep.enable(), release: () => noSleep.disable() };
}

/** @param {{tv: boolean}} page  nobody touches a TV, so there a change at the table counts as use */
export async function keepScreenOn({ tv }) {
  const lock = "wakeLock" in navigator ? nativeLock() : await videoLock();
  let timer = 0;
  const renew = () => {
    clearTimeout(timer);
    if (document.hidden) return lock.release();
    lock.take();
    timer = setTimeout(lock.release, IDLE_MS);
  };
  // A swipe makes no click, and Safari gives either lock only during a gesture.
  for (const type of ["click", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, renew, { capture: true });
  }
  if (tv)
    new MutationObserver(renew).observe(document.body, { subtree: true, attributeFilter: ["data-seq"] });
  renew();
}
