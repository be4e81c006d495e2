/** Which bot is in the editor. */

import { computed, signal } from "@preact/signals";
import { BOTS } from "../../generated/constants";
import type { LabBot } from "../../generated/lab";
import { newBot, type OwnBot, ownBots, saveBot } from "../../store/lab";
import { botName } from "../../ui/Portrait";
import { t } from "../../words/words";
import starter from "./answers/legal.py";
import type { BotFile } from "./files";

export const chosenId = signal<string | null>(null);

export function starterBot(): BotFile {
  const code = starter.replace(
    "default_move(view)\n",
    `default_move(view)  # ${t("lab.starter")}\n`,
  );
  return { name: t("lab.first_name"), code };
}

/** The starter that a newcomer sees. It is stored when it is first changed or used. */
let unsaved: OwnBot | undefined;

/** The chosen one, or else the one that was changed last. */
export const currentBot = computed((): OwnBot => {
  const bots = ownBots.value;
  const found =
    bots.find(({ id }) => id === chosenId.value) ??
    bots.toSorted((a, b) => b.touched - a.touched)[0];
  if (found) {
    unsaved = undefined;
    return found;
  }
  const { name, code } = starterBot();
  unsaved = { ...newBot(name, code), ...(unsaved && { id: unsaved.id }) };
  return unsaved;
});

export function storeStarter(): void {
  if (ownBots.peek().length === 0) saveBot(currentBot.peek());
}

/** Opens it in the editor. A bot that is already there, with this name and code, is not doubled. */
export function addBot({ name, code }: BotFile, { evenIfThere = false } = {}): void {
  const there = ownBots.peek().find((bot) => bot.name === name && bot.code === code);
  const bot = there && !evenIfThere ? there : newBot(name, code);
  saveBot(bot);
  chosenId.value = bot.id;
}

export function entrantOf({ name, code }: BotFile): LabBot {
  return { name, code, level: null };
}

export function levelEntrant(level: string): LabBot {
  return { name: botName(level), code: "", level };
}

/** Every built-in bot and every stored one, each under a key of its own. */
export function allEntrants(): { key: string; bot: LabBot }[] {
  return [
    ...BOTS.map((level) => ({ key: level, bot: levelEntrant(level) })),
    ...ownBots.value.map((bot) => ({ key: bot.id, bot: entrantOf(bot) })),
  ];
}
