// Starts the page, or says why it cannot. Written in ES5, so that even the oldest browser can run it.
(function () {
  /** Shows one of the messages in `index.html`, unless the page has been drawn. @param {string} state */
  function report(state) {
    var notice = document.getElementById("start-up");
    if (notice) notice.setAttribute("data-state", state);
  }

  function fail() {
    report("failed");
  }

  var hasSelector = "CSS" in window && CSS.supports("selector(:has(a))");
  // These two stand for Chromium 85, Safari 15.4 and Firefox 101.
  var supported = "replaceAll" in String.prototype && (hasSelector || "adoptedStyleSheets" in document);
  if (!supported) return report("too-old");

  addEventListener("error", fail);
  addEventListener("unhandledrejection", fail);
  // Following the link would drop the address's fragment, which may hold an invitation.
  document.querySelectorAll("#start-up a").forEach(function (link) {
    link.addEventListener("click", function (event) {
      event.preventDefault();
      location.reload();
    });
  });

  var importMaps = "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap");
  var current = importMaps && hasSelector && "toSorted" in Array.prototype;
  var script = document.createElement("script");
  script.type = "module";
  script.src = current ? "/web/shell/main.js" : "/web/shell/older/start.js";
  script.onerror = fail;
  document.head.appendChild(script);
})();
