/**
 * Keeps the page working under a browser's translation. A translator swaps text nodes for its own,
 * and Preact would go on changing the ones that are gone. So Preact's nodes are put back for the
 * length of each render. Text that has changed then stays, for the translator to take up again.
 */

import { options } from "preact";

/** The children that Preact gave each element whose text has been swapped. */
const ownChildren = new Map<Node, Node[]>();

/** Moves as little as it can, since an element that is moved loses the focus. */
function setChildren(parent: Node, children: Node[]): void {
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    const present = parent.childNodes[place] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

/** The children of `parent` as they were before these changes. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

function noteSwaps(changes: MutationRecord[]): void {
  for (const { target, removedNodes } of changes) {
    const swapped = [...removedNodes].some((node) => node instanceof Text);
    if (swapped && target instanceof HTMLElement && target.translate && !ownChildren.has(target)) {
      ownChildren.set(target, childrenBefore(target, changes));
    }
  }
}

function renderUntranslated(render: () => void): void {
  const textOf = (nodes: Node[]) => JSON.stringify(nodes.map((node) => node.nodeValue));
  const swaps = [...ownChildren].map(([parent, own]) => {
    const translated = [...parent.childNodes];
    setChildren(parent, own);
    return { parent, own, translated, text: textOf(own) };
  });
  render();
  for (const { parent, own, translated, text } of swaps) {
    const now = [...parent.childNodes];
    const same = textOf(now) === text && now.every((child, place) => child === own[place]);
    if (same && parent.isConnected) setChildren(parent, translated);
    else ownChildren.delete(parent);
  }
}

export function surviveTranslation(root: HTMLElement): void {
  const observer = new MutationObserver(noteSwaps);
  observer.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteSwaps(observer.takeRecords());
      try {
        renderUntranslated(render);
      } finally {
        observer.takeRecords(); // Preact's own changes are no swaps
      }
    });
}
