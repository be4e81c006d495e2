/**
 * Chromium can darken a page while it reports a light preference, and then ignores
 * `color-scheme: only light`. No media query tells, so this marks the page for tile.css.
 */
export function markForcedDark(): void {
  const probe = document.body.appendChild(document.createElement("div"));
  Object.assign(probe.style, { colorScheme: "only light", color: "light-dark(white, black)" });
  probe.style.setProperty("forced-color-adjust", "none");
  const forced = getComputedStyle(probe).color === "rgb(0, 0, 0)";
  probe.remove();
  document.documentElement.toggleAttribute("data-forced-dark", forced);
}
