/** Typed requests to the guest Python, which is started by need with the player's wheels in it. */

import { signal } from "@preact/signals";
import type { LabApi, WheelData, WheelReport } from "../../generated/lab";
import { Guest, GuestEnded, GuestLost } from "../../python/guest/guest";
import { DownloadError } from "../../release/files";
import { loadWheels } from "../../store/lab";
import { language, t } from "../../words/words";

export const guestState = signal<"loading" | "ready" | "failed">("loading");
/** What went wrong, while it has failed. */
export const guestFailure = signal<unknown>(null);

interface Prepared {
  guest: Guest;
  wheels: WheelData[];
  /** Resolves when Python is up and has tried each wheel. */
  installed: Promise<WheelReport[]>;
}

let current: Prepared | undefined;
let underWay: AbortController | undefined;

async function send<K extends keyof LabApi>(
  guest: Guest,
  kind: K,
  body: LabApi[K]["request"],
  onReport?: (report: LabApi[K]["report"]) => void,
): Promise<LabApi[K]["reply"]> {
  const request = JSON.stringify({ kind, language: language.peek(), body });
  const reply = JSON.parse(await guest.answer(request, (text) => onReport?.(JSON.parse(text))));
  if ("error" in reply) throw new Error(reply.error);
  return reply.ok;
}

/** Ends the guest, and starts a clean one. */
export function replaceGuest(wheels = current?.wheels ?? []): Prepared {
  current?.guest.end();
  const guest = new Guest();
  const installed = guest.started.then(() =>
    wheels.length > 0 ? send(guest, "install", { wheels }) : [],
  );
  guestState.value = "loading";
  installed.then(
    () => {
      guestState.value = "ready";
    },
    (error) => {
      if (error instanceof GuestEnded) return;
      guest.end();
      guestFailure.value = error;
      guestState.value = "failed";
    },
  );
  current = { guest, wheels, installed };
  return current;
}

/** The guest that has these wheels, or else the stored ones. */
export async function prepareGuest(given?: WheelData[]): Promise<Prepared> {
  const wheels = (given ?? (await loadWheels())).map(({ file, base64 }) => ({ file, base64 }));
  const has = (one: WheelData) =>
    current?.wheels.some(({ file, base64 }) => file === one.file && base64 === one.base64);
  const fits = current?.wheels.length === wheels.length && wheels.every(has);
  return current && fits && !current.guest.ended ? current : replaceGuest(wheels);
}

/** Ends the request that is under way, at once. It rejects with `GuestEnded`. */
export function stopGuest(): void {
  underWay?.abort();
}

/** One request at a time: a new one stops the last. */
export async function askGuest<K extends keyof LabApi>(
  kind: K,
  body: LabApi[K]["request"],
  onReport?: (report: LabApi[K]["report"]) => void,
): Promise<LabApi[K]["reply"]> {
  stopGuest();
  const own = new AbortController();
  underWay = own;
  const stopped = new Promise<never>((_, reject) => {
    own.signal.addEventListener("abort", () => reject(new GuestEnded()));
  });
  try {
    const { guest, installed } = await Promise.race([prepareGuest(), stopped]);
    await Promise.race([installed, stopped]);
    // Running Python can't be interrupted, only replaced.
    own.signal.addEventListener("abort", () => replaceGuest());
    return await send(guest, kind, body, onReport).catch((error) => {
      if (error instanceof GuestLost) replaceGuest();
      throw error;
    });
  } finally {
    if (underWay === own) underWay = undefined;
  }
}

/** A sentence for whatever a request rejected with. */
export function troubleOf(error: unknown): string {
  if (error instanceof DownloadError) return t("guest.no_download");
  if (!(error instanceof GuestLost)) return error instanceof Error ? error.message : String(error);
  return error.entrant === null ? t("guest.broken", { detail: error.message }) : t("guest.silent");
}
