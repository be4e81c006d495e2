// What a page may ask of the service worker.

/** Fetch what is missing from the offline copy. The reply says whether it is now whole. */
export const RESTORE_COPY = "RESTORE_COPY";

/** Keep the bot lab's files too, in this release and in later ones. */
export const KEEP_LAB = "KEEP_LAB";
