// What a page may ask of the service worker.

/** Fetch what is missing from the offline copy. The reply says whether it is now whole. */
export const RESTORE_COPY = "RESTORE_COPY";
