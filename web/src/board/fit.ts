/**
 * Shares out a stage's height. CSS can't: the room for the tiles depends on how the dock's sentence
 * and the misses wrap, and a tile's size should not follow every small change in those.
 */

/** A slot is a tile and its share of the gaps. At 24 pixels a row of 13 fills a screen of 320. */
const SMALLEST_SLOT = 24;
const LARGEST_SLOT_REM = 7;
const FEWEST_ACROSS = 4;
/** A slot that a finger hits easily. */
const EASY_SLOT = 44;
const FAR_TOO_TALL = 1.4;
/** About how much taller a row gets for each pixel of its slot. Only a search's length rests on it. */
const ROW_IN_SLOTS = 1.5;
/** Tiles grow again only for this much gain, and a dock shrinks only by this many rem. */
const WORTH_GROWING = 1.12;
const WORTH_SHRINKING_REM = 3;
/** The part of the table's height that a long panel takes, and the least that it gets. */
const PANEL_SHARE = 0.3;
const LEAST_PANEL = 66;

function rem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

function setPixels(element: HTMLElement, property: string, pixels: number): void {
  element.style.setProperty(property, `${pixels}px`);
}

/** The dock keeps the height that it has had, so that the table stands still from tap to tap. */
function holdDock(dock: HTMLElement, afresh: boolean): void {
  const held = afresh ? 0 : Number.parseFloat(dock.style.getPropertyValue("--held")) || 0;
  setPixels(dock, "--held", 0);
  const needed = dock.offsetHeight;
  const keep = needed < held && held - needed < WORTH_SHRINKING_REM * rem();
  setPixels(dock, "--held", keep ? held : needed);
}

/** The height that the table may take, leaving its share to a panel that stands under it. */
function roomForTable(stage: HTMLElement, frame: HTMLElement): number {
  const panel = stage.querySelector<HTMLElement>(".stage-panel");
  const panelFrame = stage.querySelector<HTMLElement>(".stage-panel-frame");
  if (!panel || !panelFrame || panelFrame.offsetLeft !== frame.offsetLeft)
    return frame.clientHeight;
  const both = frame.clientHeight + panelFrame.offsetHeight;
  const share = Math.min(panel.offsetHeight + 1, Math.max(LEAST_PANEL, both * PANEL_SHARE));
  setPixels(panelFrame, "--share", share);
  return both - share;
}

/** The largest slot that the table's width allows. Smaller tiles may spread out over it. */
function measureWidth(table: HTMLElement, board: HTMLElement): number {
  const width = board.querySelector(".rack")?.getBoundingClientRect().width ?? 0;
  const across = Math.max(Number(board.style.getPropertyValue("--longest")), FEWEST_ACROSS);
  const widest = Math.min(width / across - 0.05, LARGEST_SLOT_REM * rem());
  setPixels(table, "--pitch", Math.min(widest, EASY_SLOT));
  return widest;
}

/** A slot's size, and how tall it makes the table. */
interface Trial {
  slot: number;
  tall: number;
}

function fittedSlot(table: HTMLElement): number {
  return Number.parseFloat(table.style.getPropertyValue("--fitted")) || 0;
}

function countRows(board: HTMLElement): number {
  return board.querySelectorAll(".row").length || 1;
}

/**
 * The largest slot at which the table is at most `height` tall, if there is one. Each trial lays out
 * the whole table, so the first is of the slot that it has, which is laid out already. The height is
 * nearly linear in the slot, so each trial tells where to aim the next.
 */
function largestSlot(table: HTMLElement, board: HTMLElement, height: number): Trial {
  const trial = (slot: number) => {
    setPixels(table, "--fitted", slot);
    return { slot, tall: table.offsetHeight };
  };
  const widest = measureWidth(table, board);
  if (widest <= SMALLEST_SLOT) return trial(widest);
  let [least, most, aim] = [SMALLEST_SLOT, widest, fittedSlot(table) || widest];
  let fitting: Trial | undefined;
  let last: Trial;
  do {
    last = trial(aim >= most ? most : Math.max(least, Math.floor(aim)));
    if (last.tall > height) most = Math.ceil(last.slot) - 1;
    else if (last.slot === widest) return last;
    else [fitting, least] = [last, Math.min(last.slot + 1, widest)];
    aim = last.slot + (height - last.tall) / (ROW_IN_SLOTS * countRows(board));
  } while (least <= most);
  if (fitting) return fitting;
  // Where much of the table must be scrolled to anyway, small tiles gain nothing.
  return last.tall > height * FAR_TOO_TALL ? trial(Math.min(widest, EASY_SLOT)) : last;
}

/** In a dense table the names stand beside their rows, which trades width for height. */
function sizeTiles(table: HTMLElement, board: HTMLElement, height: number, afresh: boolean): void {
  const before = {
    slot: afresh ? 0 : fittedSlot(table),
    dense: table.hasAttribute("data-dense"),
  };
  const attempt = (dense: boolean) => {
    table.toggleAttribute("data-dense", dense);
    const { slot, tall } = largestSlot(table, board, height);
    return { dense, slot, fits: tall <= height };
  };
  setPixels(table, "--spare", 0);
  const roomy = attempt(false);
  const small = !roomy.fits || roomy.slot < Math.max(EASY_SLOT, board.offsetWidth / 12);
  const mayBeDense = small && !board.querySelector(".row.own-head");
  const dense = mayBeDense ? attempt(true) : roomy;
  const denseIsBetter = roomy.fits
    ? dense.fits && dense.slot > roomy.slot * WORTH_GROWING
    : dense.slot >= SMALLEST_SLOT;
  const best = denseIsBetter ? dense : roomy;
  const same = before.dense ? dense : roomy;
  const stay = same.fits && before.slot <= same.slot && best.slot < before.slot * WORTH_GROWING;
  const chosen = stay ? before : best;
  table.toggleAttribute("data-dense", chosen.dense);
  setPixels(table, "--fitted", chosen.slot);
  measureWidth(table, board);
  const spare = Math.max(0, height - table.offsetHeight);
  setPixels(table, "--spare", Math.floor(spare / countRows(board)));
}

/** What a sentence speaks of, the most important last. */
const SPOKEN_OF = [
  ".tile.support",
  ".tile:is(.moved, .right, .wrong)",
  ".tile.spoken-of",
  ".tile.focus",
  ".tile[aria-pressed=true]",
];

function spokenOf(table: HTMLElement): HTMLElement[] {
  return SPOKEN_OF.flatMap((selector) => [...table.querySelectorAll<HTMLElement>(selector)]);
}

/** Fits the stage now, and again whenever it or the screen changes. Returns how to stop. */
export function keepFitted(stage: HTMLElement): () => void {
  const last = { screen: "", table: "", spoken: "", sentence: "" };
  const fit = () => {
    const [frame, table, dock] = [".stage-table-frame", ".stage-table", ".stage-dock"].map(
      (selector) => stage.querySelector<HTMLElement>(selector),
    );
    if (!frame || !table || !dock) return;
    setPixels(stage, "--top", Math.ceil(stage.getBoundingClientRect().top + scrollY));
    const screen = `${innerWidth} ${innerHeight} ${rem()}`;
    const afresh = screen !== last.screen;
    holdDock(dock, afresh);

    const board = table.querySelector<HTMLElement>(".board");
    const height = roomForTable(stage, frame);
    const measures = () =>
      [screen, frame.offsetWidth, height, table.offsetHeight, board?.style.cssText].join();
    if (board && measures() !== last.table) sizeTiles(table, board, height, afresh);

    // Scroll only for news, so that whoever has scrolled to look at something is left there.
    const tiles = spokenOf(table);
    const spoken = measures() + tiles.map((tile) => tile.dataset.at + tile.className);
    if (spoken !== last.spoken) for (const tile of tiles) tile.scrollIntoView({ block: "nearest" });
    const sentence = dock.querySelector(".say")?.textContent ?? "";
    if (sentence !== last.sentence) dock.parentElement?.scrollTo(0, 0);
    Object.assign(last, { screen, table: measures(), spoken, sentence });
  };

  let frameRequest = 0;
  const fitSoon = () => {
    cancelAnimationFrame(frameRequest);
    frameRequest = requestAnimationFrame(fit);
  };
  const changes = new MutationObserver(fitSoon);
  const attributeFilter = ["class", "aria-pressed", "open"];
  changes.observe(stage, { subtree: true, childList: true, characterData: true, attributeFilter });
  // The body's size changes with the screen, the size of the text, and notices above the stage.
  const sizes = new ResizeObserver(fitSoon);
  for (const box of [document.body, ...stage.children]) sizes.observe(box);
  fit();
  return () => {
    cancelAnimationFrame(frameRequest);
    changes.disconnect();
    sizes.disconnect();
  };
}
