/**
 * Calls `onSilence` unless the returned function is called within so many seconds.
 * It counts ticks, not elapsed time, so a phone that wakes from sleep does not set it off.
 */
export function watchdog(seconds: number, onSilence: () => void): () => void {
  let left = seconds;
  const ticker = setInterval(() => {
    if (--left > 0) return;
    clearInterval(ticker);
    onSilence();
  }, 1000);
  return () => clearInterval(ticker);
}
