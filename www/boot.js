// Says why main.js cannot run. This is a classic script, since modules do not load from file://.
{
  const error = document.getElementById("error");
  // The one-file page has no download link, and works from file://.
  const offline = document.getElementById("offline")?.getAttribute("href");
  if (location.protocol === "file:" && offline) {
    const link = Object.assign(document.createElement("a"), { href: offline + location.hash, text: offline });
    const advice = "This file needs a server: run “npm start”. Or open ";
    error?.append(advice, link, ", which needs none. “npm run site” makes it.");
  }
  document.querySelector("[type=module]")?.addEventListener("error", () => {
    if (!error?.textContent)
      error?.append("This page could not load. Build it with “npm run build”, and reload.");
  });
}
