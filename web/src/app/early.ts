// Runs first, inline, in any browser: forwards from file://, starts the downloads that the first
// screen needs, and speaks up when the page's own code cannot.
import { type EarlyKey, isSingleFile, pathOf, release } from "../release/release";
import { readLink } from "../router/links";

const language =
  (navigator.languages ?? [])
    .map((tag) => tag.toLowerCase().split(/[^a-z]/)[0] ?? "")
    .find((code) => code in release.words) ?? "en";

function canRun(): boolean {
  try {
    // A module with an exception tag and an externref table: what Pyodide needs of WebAssembly.
    const probe = [
      0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 4, 4, 1, 111, 0, 0, 13, 3, 1, 0, 0,
    ];
    return (
      WebAssembly.validate(new Uint8Array(probe)) &&
      typeof Worker === "function" &&
      typeof DecompressionStream === "function" &&
      typeof CSS.registerProperty === "function" && // came with @property
      CSS.supports("color", "light-dark(white, black)")
    );
  } catch {
    return false;
  }
}

function giveUp(cause: EarlyKey): void {
  document.documentElement.dataset.core = "failed";
  if (!document.body) {
    addEventListener("DOMContentLoaded", () => giveUp(cause));
    return;
  }
  const app = document.getElementById("app");
  if (!app || app.hidden) return;
  app.hidden = true;
  const words = release.words[language];
  const notice = document.body.appendChild(document.createElement("main"));
  notice.lang = language;
  notice.style.cssText = "max-width:30em;margin:20vh auto;padding:1em;text-align:center";
  const sentence = notice.appendChild(document.createElement("p"));
  sentence.setAttribute("role", "alert");
  sentence.textContent = words?.[cause] ?? cause;
  if (cause === "runtime.unsupported") return;
  const retry = notice.appendChild(document.createElement("button"));
  retry.className = "button primary";
  retry.textContent = words?.["runtime.retry"] ?? "";
  retry.onclick = () => location.reload();
}

function preload(path: string | undefined): void {
  if (!path) return;
  const link = document.createElement("link");
  link.href = path;
  if (path.endsWith(".js")) {
    link.rel = "modulepreload";
  } else {
    link.rel = "preload";
    link.as = "fetch";
    link.crossOrigin = "anonymous";
  }
  document.head.appendChild(link);
}

function preloadFirstScreen(): void {
  const { page, path } = readLink(location.hash);
  for (const part of ["first", page]) preload(pathOf(`data/words/${language}/${part}.json`));
  for (const [name, scripts] of Object.entries(release.pageScripts)) {
    if (name === page) scripts.forEach(preload);
  }
  if (page !== "daily") return;
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toJSON();
  const tenDays = (path?.[0] ?? today).slice(0, "YYYY-MM-D".length);
  const mystery = (path?.[1] ?? "mystery") === "mystery";
  const puzzles = mystery ? `mysteries/${tenDays}.${language}` : `daily/${tenDays}`;
  preload(pathOf(`data/${puzzles}.json`));
  if (!path?.length) preload(pathOf(`data/first-mystery.${language}.json`));
}

/** A script or style sheet that did not arrive, or an error that left the page blank. */
function watchForFailure(event: Event): void {
  const { target } = event;
  const essential =
    target instanceof HTMLScriptElement ||
    (target instanceof HTMLLinkElement && target.rel === "stylesheet");
  const blank = target === window && !document.getElementById("app")?.firstChild;
  if (essential || blank) giveUp("runtime.page_failed");
}

if (location.protocol === "file:" && !isSingleFile) {
  location.replace(release.singleFile + location.search + location.hash);
} else if (canRun()) {
  addEventListener("error", watchForFailure, true);
  addEventListener("unhandledrejection", watchForFailure);
  preloadFirstScreen();
} else {
  giveUp("runtime.unsupported");
}
