/** Choosing, making, opening, saving, sharing, renaming and deleting bots. */

import { useState } from "preact/hooks";
import { NAME_LIMIT } from "../../generated/constants";
import { deleteBot, freeName, type OwnBot, ownBots, saveBot } from "../../store/lab";
import { Confirm, Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { IconButton } from "../../ui/Icon";
import { Refused } from "../../ui/Say";
import { ShareButton } from "../../ui/Share";
import { t } from "../../words/words";
import { addBot, chosenId, starterBot, storeStarter } from "./bots";
import { botLink, readBotFiles } from "./files";
import { OpenFiles } from "./parts";

function BotMenu({ bot, onClose }: { bot: OwnBot; onClose: () => void }) {
  const [deleting, setDeleting] = useState(false);
  const [name, setName] = useState(bot.name);
  if (deleting) {
    return (
      <Confirm
        title={t("lab.delete")}
        text={t("lab.delete.sure", { name: bot.name })}
        action={t("lab.delete")}
        onConfirm={() => deleteBot(bot)}
        onClose={onClose}
      />
    );
  }
  const rename = (event: Event) => {
    event.preventDefault();
    saveBot({ ...bot, name: freeName(name, bot.id) });
    onClose();
  };
  const copy = () => {
    storeStarter();
    addBot(bot, { evenIfThere: true });
    onClose();
  };
  return (
    <Dialog title={bot.name} onClose={onClose}>
      <form class="lab-form" onSubmit={rename}>
        <label class="lab-field">
          <span class="small soft">{t("lab.name")}</span>
          <input
            class="field"
            required
            pattern=".*\S.*"
            maxLength={NAME_LIMIT}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {t("lab.rename")}
        </button>
      </form>
      <div class="cluster">
        <ShareButton
          label={t("lab.share")}
          text={t("lab.share.text", { name: bot.name })}
          hash={() => botLink(bot)}
        />
        <button type="button" class="button" onClick={copy}>
          {t("lab.copy")}
        </button>
        <button type="button" class="button" onClick={() => setDeleting(true)}>
          {t("lab.delete")}
        </button>
      </div>
    </Dialog>
  );
}

export function BotBar({ bot }: { bot: OwnBot }) {
  // Whose menu is open. If another tab deletes that bot, the menu must not pass to the next.
  const [menuOf, setMenuOf] = useState<string>();
  const [refused, setRefused] = useState<string[]>([]);
  const open = async (files: File[]) => {
    const read = await readBotFiles(files);
    for (const one of read.bots) addBot(one);
    setRefused(read.refused);
  };
  const save = () => download(`${bot.name}.py`, new Blob([bot.code], { type: "text/x-python" }));
  return (
    <>
      <div class="cluster bot-bar">
        <select
          class="field"
          aria-label={t("lab.your_bots")}
          value={bot.id}
          onChange={(event) => {
            chosenId.value = event.currentTarget.value;
          }}
        >
          {(ownBots.value.length > 0 ? ownBots.value : [bot]).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <IconButton
          icon="more"
          class="small"
          label={t("lab.menu")}
          onClick={() => setMenuOf(bot.id)}
        />
        <div class="cluster">
          <button
            type="button"
            class="button small"
            onClick={() => {
              storeStarter();
              addBot(starterBot(), { evenIfThere: true });
            }}
          >
            {t("lab.new")}
          </button>
          <OpenFiles accept=".py,.txt" onFiles={open}>
            {t("lab.open")}
          </OpenFiles>
          <button type="button" class="button small" onClick={save}>
            {t("lab.save")}
          </button>
        </div>
      </div>
      {refused.length > 0 && <Refused reason={refused.join(" ")} />}
      {menuOf === bot.id && <BotMenu bot={bot} onClose={() => setMenuOf(undefined)} />}
    </>
  );
}
