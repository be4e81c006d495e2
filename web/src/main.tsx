/** The page's entry: open the store, load the words, draw. */

import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/print.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { keepFocus } from "./app/focus";
import { markForcedDark } from "./app/forced-dark";
import { guardTaps } from "./app/tap-guard";
import { surviveTranslation } from "./app/translation";
import { openStore, settings } from "./store";
import { characterShortcuts } from "./ui/keys";
import { chooseLanguage } from "./words/words";

async function start(root: HTMLElement): Promise<void> {
  await openStore();
  effect(() => {
    document.documentElement.dataset.theme = settings.value.theme;
    characterShortcuts.value = settings.value.shortcuts;
  });
  await new Promise((resolve, reject) =>
    effect(() => void chooseLanguage(settings.value.language).then(resolve, reject)),
  );
  markForcedDark();
  root.replaceChildren();
  render(<App />, root);
  keepFocus(root);
  guardTaps(root);
  surviveTranslation(root);
}

const root = document.getElementById("app");
if (root) void start(root);
