/** Bots as `.py` files and as links. */

import { NAME_LIMIT } from "../../generated/constants";
import { SOURCE_LIMIT } from "../../generated/lab";
import { link } from "../../router";
import { t } from "../../words/words";

export interface BotFile {
  name: string;
  code: string;
}

/** Chat apps cut longer links. */
const LINK_LIMIT = 8_000;
const MOST_BYTES = 4 * SOURCE_LIMIT;

async function readBotFile(file: File): Promise<BotFile> {
  const refusal = (key: "kind" | "size" | "text") =>
    new Error(t(`lab.file.${key}`, { file: file.name, limit: SOURCE_LIMIT }));
  const name = /^(.+?)\.py(\.txt)?$/i.exec(file.name)?.[1]?.trim();
  if (!name) throw refusal("kind");
  if (file.size > MOST_BYTES) throw refusal("size");
  const code = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => "\0");
  if (code.includes("\0")) throw refusal("text");
  if (code.length > SOURCE_LIMIT) throw refusal("size");
  return { name, code: code.replace(/\r\n?/g, "\n") };
}

/** The bots among these files, and a sentence for each of the others. */
export async function readBotFiles(files: File[]): Promise<{ bots: BotFile[]; refused: string[] }> {
  const read = await Promise.allSettled(files.map(readBotFile));
  return {
    bots: read.flatMap((one) => (one.status === "fulfilled" ? one.value : [])),
    refused: read.flatMap((one) => (one.status === "rejected" ? one.reason.message : [])),
  };
}

export function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** `#/lab/code/CODE`, where CODE is the name, a line break and the source: gzip, then base64url. */
export async function botLink({ name, code }: BotFile): Promise<string> {
  const packed = new Blob([`${name}\n${code}`]).stream().pipeThrough(new CompressionStream("gzip"));
  const base64 = await toBase64(await new Response(packed).blob());
  if (base64.length > LINK_LIMIT) throw new Error(t("lab.link.too_long"));
  return link("lab", "code", base64.replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_"));
}

/** Null if the link is damaged. Its length bounds what it can unpack to. */
export async function readBotLink(text: string): Promise<BotFile | null> {
  if (text.length > LINK_LIMIT) return null;
  try {
    const binary = atob(text.replace(/-/g, "+").replace(/_/g, "/"));
    const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const whole = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).text();
    const end = whole.indexOf("\n");
    const [name, code] = [whole.slice(0, Math.min(end, NAME_LIMIT * 2)), whole.slice(end + 1)];
    return end > 0 && name.trim() && code.length <= SOURCE_LIMIT ? { name, code } : null;
  } catch {
    return null;
  }
}
