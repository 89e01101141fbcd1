// A classic script, since modules do not load from file:// and so could not say so.
(() => {
  /** @param {string} advice */
  function fail(advice) {
    document.getElementById("hint")?.remove();
    document.getElementById("error")?.append(advice);
  }

  if (location.protocol === "file:") {
    fail(
      "Browsers do not run this page straight from a file. Run “npm start” in its folder, " +
        "or serve the folder with any static server, and open the address that it prints.",
    );
    return;
  }
  import("./main.js")
    .then((main) => main.start())
    .catch((error) => {
      fail(
        "The WebAssembly part of this page could not load. Reload in a current browser. If you " +
          `serve the page yourself, build it first with “npm run build” or “npm start”. (${error})`,
      );
    });
})();
