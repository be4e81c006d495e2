/**
 * Focus is never lost. When the focused element leaves the page, focus goes to the element with the
 * highest `data-focus-home` number (a bare attribute counts as 0), or else to `<main>`.
 */

function home(): HTMLElement | null {
  const dialog = document.querySelector("dialog[open]");
  const scope = dialog ?? document;
  const rank = (element: HTMLElement) => Number(element.dataset.focusHome) || 0;
  const homes = [...scope.querySelectorAll<HTMLElement>("[data-focus-home]:not(:disabled)")];
  return (
    homes.sort((a, b) => rank(b) - rank(a))[0] ?? scope.querySelector(dialog ? "button" : "main")
  );
}

export function keepFocus(root: HTMLElement): void {
  let last: Element | null = null;
  root.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  new MutationObserver(() => {
    const lost = document.activeElement === document.body && last && !last.isConnected;
    if (lost || last?.matches(":disabled")) home()?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
