import { effect } from "@preact/signals";

/** Resolves once `condition`, which reads signals, holds. */
export async function until(condition: () => boolean): Promise<void> {
  let dispose = () => {};
  await new Promise<void>((resolve) => {
    dispose = effect(() => {
      if (condition()) resolve();
    });
  });
  dispose();
}
