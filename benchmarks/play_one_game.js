// Plays the game on screen to its end by clicking at random, then presses Rematch.
async () => {
  const any = (selector) => {
    const found = document.querySelectorAll(selector);
    return found[Math.floor(Math.random() * found.length)];
  };
  const button = (text) =>
    [...document.querySelectorAll("button:enabled")].find((b) => b.textContent.includes(text));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const pickable = "button[data-tile]:not([aria-disabled=true])";

  const deadline = performance.now() + 300_000;
  while (!button("Rematch")) {
    if (performance.now() > deadline) throw new Error(`Stuck at: ${document.body.innerText}`);
    const choice = button("Bluff") ?? button("Draw ") ?? button("Turn it up");
    (choice ?? any(".picker:enabled button") ?? any(pickable))?.click();
    await pause();
  }
  button("Rematch").click();
  while (button("Rematch")) await pause();
};
