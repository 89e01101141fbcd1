// A classic script, since modules do not load from file:// and so could not say so.
{
  const error = document.getElementById("error");
  // The one-file page has no download link, and works from file://.
  const offline = document.getElementById("offline")?.getAttribute("href");
  if (location.protocol === "file:" && offline) {
    const link = Object.assign(document.createElement("a"), { href: offline + location.hash, text: offline });
    const advice = "This file needs a server: run “npm start”. Or open ";
    error?.append(advice, link, ", which needs none. “npm run site” makes it.");
  } else {
    const advice = "If you serve the page yourself, build it first with “npm run build” or “npm start”.";
    import("./main.js")
      .then((main) => main.start())
      .catch((cause) =>
        error?.append(`This page could not load. Reload in a current browser. ${advice} (${cause})`),
      );
  }
}
