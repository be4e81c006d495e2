/** The dock's controls for a step that takes a value or a button. */

import { Picker } from "../../board/Picker";
import type { LessonStep, LessonTry } from "../../generated/api";
import { number } from "../../words/words";

interface Props {
  step: LessonStep;
  /** The tile that is being named. */
  at: string | null;
  tried: LessonTry[];
  language: string;
  onTry: (at: string | null, value: number) => void;
}

export function Answers({ step, at, tried, language, onTry }: Props) {
  if (step.control === "button") {
    const look = step.tries.length === 1 ? "button primary" : "button";
    return (
      <div class="actions answers" lang={language}>
        {step.tries.map((option, index) => (
          <button
            key={option.value}
            type="button"
            class={tried.includes(option) ? `${look} tried` : look}
            data-value={option.value}
            data-focus-home={index === 0 ? 2 : undefined}
            onClick={() => onTry(null, option.value)}
          >
            {option.label ?? number(option.value)}
          </button>
        ))}
      </div>
    );
  }
  const tile = step.table.rows.flatMap((row) => row.tiles).find((one) => one.at === at);
  if (step.control !== "value" || !tile) return null;
  const values = (tries: LessonTry[]) => tries.filter((one) => one.at === at).map((x) => x.value);
  return (
    <Picker
      at={at}
      colour={tile.colour}
      values={values(step.tries)}
      pressed={step.needed > 1 ? values(tried.filter(({ right }) => right)) : undefined}
      misses={values(tried.filter(({ right }) => !right))}
      onPick={(value) => onTry(at, value)}
    />
  );
}
