/** The three-clue mystery that teaches a newcomer by doing. Its progress is not stored. */

import { useEffect } from "preact/hooks";
import { link, reopen } from "../../../router";
import { SoundSwitch } from "../../../shared/sounds/SoundSwitch";
import { changeSettings, hasProgress, settings } from "../../../store";
import { Icon } from "../../../ui/Icon";
import { Say } from "../../../ui/Say";
import { t } from "../../../words/words";
import { Attempt } from "../attempt";
import type { ScreenProps } from "../kinds";
import { mystery } from "../kinds/mystery";
import { loadFirstMystery } from "../library";
import { Puzzle } from "../Puzzle";
import { type Guide, MysteryScreen } from "./MysteryScreen";
import { detailsOf } from "./mystery";

/** Its tiles can be proved only in the order of their letters. */
const STEPS = ["A", "B", "C"] as const;

export async function isNewcomer(): Promise<boolean> {
  return !settings.peek().welcomed && !(await hasProgress());
}

export async function openFirstMystery(): Promise<Attempt> {
  return Attempt.unstored(await loadFirstMystery(), { ...mystery, Screen: Guided });
}

const welcome = () => void changeSettings({ welcomed: true });

const leave: typeof reopen = (event) => {
  welcome();
  reopen(event);
};

function Ending() {
  useEffect(welcome, []);
  return (
    <div class="puzzle-solved">
      <h2>
        <Icon name="check" />
        {t("puzzles.solved.mystery")}
      </h2>
      <Say text={t("mysteries.first.done")} />
      <div class="actions">
        <a class="button" href={link("play", "first")}>
          {t("mysteries.first.game")}
        </a>
        <a
          class="button primary"
          href={link("daily")}
          onClick={leave}
          data-focus-home="2"
          data-primary
        >
          {t("mysteries.first.today")}
        </a>
      </div>
    </div>
  );
}

function Guided(props: ScreenProps) {
  const { letters } = detailsOf(props.attempt.puzzle);
  const step = STEPS[Object.keys(props.attempt.work.entries).length] ?? "C";
  const at = Object.keys(letters).find((at) => letters[at] === step);
  const say: Guide["say"] = (chosen) => {
    if (chosen === null) return t(`mysteries.first.${step}.choose`);
    if (chosen === at) return t(`mysteries.first.${step}.name`);
    return t("mysteries.first.not_yet", { letter: step });
  };
  return <MysteryScreen {...props} guide={{ say, at, ending: <Ending /> }} />;
}

export function FirstMystery({ attempt }: { attempt: Attempt }) {
  const title = t("mysteries.first");
  const head = (
    <>
      <h1 class="puzzle-name">{title}</h1>
      <SoundSwitch class="small quiet bare first-sound" />
      <a class="button small quiet puzzle-another" href={link("daily")} onClick={leave}>
        {t("mysteries.first.skip")}
        <Icon name="right" />
      </a>
    </>
  );
  return (
    <Puzzle attempt={attempt} title={title} hash={link("daily", "first")} head={head} next={null} />
  );
}
