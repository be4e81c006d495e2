// Plays the game on screen to its end by clicking at random, then presses Rematch.
async () => {
  const one = (selector) => document.querySelector(selector);
  const any = (selector) => {
    const found = document.querySelectorAll(selector);
    return found[Math.floor(Math.random() * found.length)];
  };
  const until = async (look) => {
    const deadline = performance.now() + 60_000;
    for (;;) {
      const found = look();
      if (found) return found;
      if (performance.now() > deadline) throw new Error(`Stuck at: ${document.body.innerText}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  };
  const click = async (selector) => (await until(() => any(selector))).click();
  const moment = () => `${one(".game")?.dataset.step} ${one(".game")?.dataset.task}`;
  const TILE = "button[data-tile][aria-disabled=false]";
  const BLUFF = "dialog[open] [data-primary]";

  // One move at a time: a second click would take back a guess that the coach is still checking.
  for (let task; task !== "over"; ) {
    task = (await until(() => one(".game:not([data-task=wait])"))).dataset.task;
    const before = moment();
    const moved = () => moment() !== before;
    if (task === "guess" || task === "choose") {
      await click(TILE);
      await click(".picker:enabled [data-value]");
      await until(() => moved() || one(BLUFF));
      if (!moved()) await click(BLUFF);
    } else {
      if (task === "reveal") await click(TILE);
      await click(task === "draw" ? ".pile" : ".game [data-primary]:enabled");
    }
    await until(moved);
  }
};
