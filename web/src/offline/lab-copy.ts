// The service worker's copy of the bot lab. It has a cache of its own, which exists only for those
// who have opened the lab.
import { cacheNames } from "workbox-core";

declare const self: {
  /** Written in front of the script by tools/site/assemble.py: each file's digest, by its path. */
  labFiles: Record<string, string>;
};

const cacheName = () => `${cacheNames.prefix}-lab-${cacheNames.suffix}`;

export const labFiles = new Map(
  Object.entries(self.labFiles).map(([path, digest]) => [
    new URL(path, location.href).href,
    digest,
  ]),
);

/** The page reads the file while it comes, to show progress. `keepLab` stores it afterwards. */
export async function labFile(request: Request): Promise<Response> {
  return (await caches.match(request.url, { cacheName: cacheName() })) ?? fetch(request);
}

export async function keepLab(): Promise<void> {
  const cache = await caches.open(cacheName());
  const keep = async ([url, integrity]: [string, string]) =>
    (await cache.match(url)) ?? cache.add(new Request(url, { integrity }));
  await Promise.allSettled([...labFiles].map(keep));
}

/** For a new release, and for a copy that was cut short. */
export async function keepLabIfOpened(): Promise<void> {
  if (await caches.has(cacheName())) await keepLab();
}

export async function dropOldLabFiles(): Promise<void> {
  if (!(await caches.has(cacheName()))) return;
  const cache = await caches.open(cacheName());
  const old = (await cache.keys()).filter(({ url }) => !labFiles.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}
