/** What the bot lab keeps: bots, wheels and passed challenges. It loads with the lab. */

import { signal } from "@preact/signals";
import { NAME_LIMIT } from "../generated/constants";
import { idOf, type Stored } from "./format";
import { timestamp } from "./merge";
import { askToPersist } from "./persistence";
import { readAll, write } from "./records";

export type OwnBot = Stored["bot"] & { id: string };
export type Wheel = Stored["wheel"] & { id: string };

/** In the order of their names. */
export const ownBots = signal<OwnBot[]>([]);
export const passedChallenges = signal<string[]>([]);

function show(bots: OwnBot[]): void {
  ownBots.value = bots
    .filter(({ removed }) => !removed)
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export async function loadLab(): Promise<void> {
  const before = ownBots.peek();
  const [bots, passed] = await Promise.all([
    readAll<"bot">("bot/"),
    readAll<"challenge">("challenge/"),
  ]);
  if (ownBots.peek() !== before) return loadLab(); // a key was typed meanwhile
  show(bots.map(([key, bot]) => ({ ...bot, id: idOf(key) })));
  passedChallenges.value = passed.map(([key]) => idOf(key));
}

export function saveBot({ id, ...bot }: OwnBot): void {
  const known = ownBots.peek().find((other) => other.id === id);
  const record = { ...bot, touched: timestamp(bot.touched, known?.touched ?? 0) };
  void write<"bot">(`bot/${id}`, record);
  show([...ownBots.peek().filter((other) => other !== known), { ...record, id }]);
}

/** The name, cut to fit, and with a number if another bot has it. */
export function freeName(wanted: string, except?: string): string {
  const taken = ownBots.peek().flatMap(({ id, name }) => (id === except ? [] : name.toLowerCase()));
  const letters = [...wanted.trim().replace(/\s+/g, " ")];
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : "";
    const name =
      letters
        .slice(0, NAME_LIMIT - suffix.length)
        .join("")
        .trim() + suffix;
    if (!taken.includes(name.toLowerCase())) return name;
  }
}

/** A bot that is not stored until it is saved. */
export function newBot(name: string, code: string): OwnBot {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, name: freeName(name), code, removed: false, touched: 0 };
}

/** The record stays, empty, so that an older export doesn't bring the bot back. */
export function deleteBot(bot: OwnBot): void {
  saveBot({ ...bot, code: "", removed: true });
}

export function passChallenge(id: string): void {
  void write<"challenge">(`challenge/${id}`, true);
  void askToPersist();
  passedChallenges.value = [...new Set([...passedChallenges.peek(), id])];
}

export async function loadWheels(): Promise<Wheel[]> {
  const entries = await readAll<"wheel">("wheel/");
  return entries.map(([key, wheel]) => ({ ...wheel, id: idOf(key) })).filter((one) => one.base64);
}

/** An empty `base64` removes it. */
export function saveWheel({ id, ...wheel }: Wheel): Promise<void> {
  return write<"wheel">(`wheel/${id}`, { ...wheel, touched: timestamp(wheel.touched) });
}
