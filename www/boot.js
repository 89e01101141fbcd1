// A classic script, since modules do not load from file:// and so could not say so.
(() => {
  /** @param {...(string | Node)} advice */
  function fail(...advice) {
    document.getElementById("error")?.append(...advice);
  }

  // The one-file page has no download link, and works from file://.
  const offline = document.getElementById("offline")?.getAttribute("href");
  if (location.protocol === "file:" && offline) {
    const link = Object.assign(document.createElement("a"), { href: offline + location.hash, text: offline });
    fail(
      "This file needs a server: run “npm start”. Or open ",
      link,
      ", which needs none. “npm run site” makes it.",
    );
    return;
  }
  import("./main.js")
    .then((main) => main.start())
    .catch((error) => {
      fail(
        "This page could not load. Reload in a current browser. If you " +
          `serve the page yourself, build it first with “npm run build” or “npm start”. (${error})`,
      );
    });
})();
