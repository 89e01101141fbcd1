// Says why main.js cannot run from a file. This is a classic script, since modules do not load there.
if (location.protocol === "file:") {
  const offline = document.getElementById("offline")?.getAttribute("href");
  const link = Object.assign(document.createElement("a"), { href: offline + location.hash, text: offline });
  const advice = "This file needs a server: run “npm start”. Or open ";
  document.getElementById("error")?.append(advice, link, ", which needs none. “npm run site” makes it.");
}
