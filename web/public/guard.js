// Explains what stops the app's own script from running. It must parse in browsers too old for it.
(() => {
  const root = document.documentElement;
  const problem = document.getElementById("splash-problem");
  const retry = document.getElementById("splash-retry");

  /** @param {string} reason @param {boolean} canRetry */
  function fail(reason, canRetry) {
    if (!problem || !retry || !document.getElementById("splash") || problem.textContent) return;
    root.setAttribute("data-engine", "failed");
    problem.textContent = reason;
    retry.hidden = !canRetry;
    retry.onclick = () => location.reload();
  }

  if (location.protocol === "file:") {
    fail(
      "Browsers will not run this app straight from a file. Put this folder on a web host, or run: python3 build.py serve",
      false,
    );
  } else if (!("DecompressionStream" in window && CSS.supports("selector(:has(a))"))) {
    fail("This browser is too old. Use Safari 16.4, Chrome 112, Firefox 121 or later.", false);
  }
  // Scripts have all run, or failed, by the load event.
  addEventListener("load", () => {
    if (root.hasAttribute("data-started")) return;
    fail(
      "The app's script did not load. Check the connection. If you host this page, check that every file was uploaded and that .js files are sent as text/javascript.",
      true,
    );
  });
})();
