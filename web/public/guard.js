// Explains whatever stops the app from starting. It must parse in browsers too old for the app.
(() => {
  const root = document.documentElement;
  const splash = document.getElementById("splash");
  const problem = document.getElementById("splash-problem");
  const retry = document.getElementById("splash-retry");

  /** @param {string} reason @param {boolean} canRetry */
  function fail(reason, canRetry) {
    if (!splash || !problem || !retry || problem.textContent) return;
    document.body.prepend(splash); // The app removes it just before it draws.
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

  /** @param {unknown} error */
  const failWith = (error) => fail(`The app could not start. ${error}`, true);
  addEventListener("startfailed", (event) => failWith(/** @type {CustomEvent} */ (event).detail));

  // An error may be an extension's, so it is shown only if the app then never starts.
  let lastError = "";
  addEventListener("error", (event) => {
    lastError = event.message;
  });
  // Scripts have all run, or failed, by the load event.
  addEventListener("load", () => {
    if (root.hasAttribute("data-started")) return;
    if (lastError) return failWith(lastError);
    fail(
      "The app's script did not load. Check the connection. If you host this page, check that every file was uploaded and that .js files are sent as text/javascript.",
      true,
    );
  });
})();
