// Says why main.js cannot run from the source before that is built. A built page leaves this out.
document.querySelector("[type=module]")?.addEventListener("error", () => {
  const error = document.getElementById("error");
  if (!error?.textContent)
    error?.append("This page could not load. Build it with “npm run build”, and reload.");
});
