/**
 * A control that has just come under the finger ignores taps for a moment, since the tap was meant
 * for what stood there before. It does so by letting pointer events through, which the keyboard
 * and screen readers don't notice, and which a browser test's click waits for by itself.
 */

const CONTROL = ":is(button, a[href], summary, label):not(:disabled)";
const FIELD = "input, textarea, select";
/** The longest gap between the two taps of a double tap. */
const GUARD_MS = 300;
/** For this long after a tap, the finger is taken to hover where it was. */
const HOVER_MS = 2000;
/** A change this soon after a tap or a key is its result, which the player expects. */
const EXPECTED_MS = 400;
/** A second tap lands near the first: these are its offsets, in pixels. */
const FINGERTIP = [
  [0, 0],
  [-12, 0],
  [12, 0],
  [0, -12],
  [0, 12],
] as const;

/**
 * Tiles and number keys stay themselves whatever they show, and so does a label with a count. In
 * a list, the same button of another item is another control.
 */
function meaningOf(control: HTMLElement): string {
  const { tile, value } = control.dataset;
  const label = (control.ariaLabel ?? control.textContent ?? "").replace(/\d+/g, "");
  return tile ?? value ?? label + control.closest<HTMLElement>("[data-item]")?.dataset.item;
}

function controlAt(x: number, y: number): HTMLElement | null {
  return document.elementFromPoint(x, y)?.closest(CONTROL) ?? null;
}

function guard(control: HTMLElement): void {
  control.animate({ pointerEvents: ["none", "none"] }, { id: "tap-guard", duration: GUARD_MS });
}

export function guardTaps(root: HTMLElement): void {
  let touched: { x: number; y: number; meaning: string }[] = [];
  let tappedAt = -Infinity;
  let actedAt = -Infinity;
  let clickedControl = false;
  let onPage = new Set<string>();

  const noteTap = ({ clientX, clientY }: PointerEvent) => {
    tappedAt = performance.now();
    touched = FINGERTIP.flatMap(([right, down]) => {
      const [x, y] = [clientX + right, clientY + down];
      const control = controlAt(x, y);
      return control ? [{ x, y, meaning: meaningOf(control) }] : [];
    });
  };

  /** The second half of a double click on a control would select what has taken its place. */
  const keepFromSelecting = (event: MouseEvent) => {
    if (event.detail < 2) clickedControl = Boolean(controlAt(event.clientX, event.clientY));
    else if (clickedControl && !(event.target as Element).closest(FIELD)) event.preventDefault();
  };

  const noteAction = () => {
    actedAt = performance.now();
  };

  /** The second half of a double tap. */
  const guardUnderFinger = () => {
    const found = touched.map((spot) => ({ spot, control: controlAt(spot.x, spot.y) }));
    for (const { spot, control } of found) {
      if (!control || meaningOf(control) === spot.meaning) continue;
      spot.meaning = meaningOf(control);
      guard(control);
    }
  };

  /** Controls that replace others by themselves, as when a bot ends its turn. */
  const guardReplacements = (expected: boolean) => {
    const controls = [...root.querySelectorAll<HTMLElement>(CONTROL)];
    const before = onPage;
    onPage = new Set(controls.map(meaningOf));
    if (expected || [...before].every((meaning) => onPage.has(meaning))) return;
    for (const control of controls) if (!before.has(meaningOf(control))) guard(control);
  };

  addEventListener("pointerdown", noteTap, true);
  addEventListener("mousedown", keepFromSelecting, true);
  addEventListener("click", noteAction, true);
  addEventListener("keydown", noteAction, true);
  new MutationObserver(() => {
    const now = performance.now();
    if (now - tappedAt < HOVER_MS) guardUnderFinger();
    guardReplacements(now - actedAt < EXPECTED_MS);
  }).observe(root, {
    childList: true,
    characterData: true,
    subtree: true,
    attributeFilter: ["disabled", "aria-label", "open"],
  });
}
