/** Which deals a race or a league plays. */

import type { Signal } from "@preact/signals";
import { Check } from "../../ui/Choice";
import { number, t } from "../../words/words";
import { Select } from "./parts";

const LAST_SEED = 999_999_999;

export interface Deals {
  games: number;
  seed: number;
  jokers: boolean;
}

interface Props {
  deals: Signal<Deals>;
  label: string;
  counts: number[];
}

export function DealOptions({ deals, label, counts }: Props) {
  const change = (part: Partial<Deals>) => {
    deals.value = { ...deals.value, ...part };
  };
  return (
    <>
      <Select
        label={label}
        options={counts.map((value) => ({ value, label: number(value) }))}
        value={deals.value.games}
        onChange={(games) => change({ games })}
      />
      <label class="lab-field">
        <span class="small soft">{t("lab.seed")}</span>
        <input
          class="field seed"
          type="number"
          required
          min={0}
          max={LAST_SEED}
          defaultValue={String(deals.value.seed)}
          onInput={({ currentTarget }) => {
            if (currentTarget.validity.valid) change({ seed: currentTarget.valueAsNumber });
          }}
        />
      </label>
      <Check checked={deals.value.jokers} onChange={(jokers) => change({ jokers })}>
        {t("lab.jokers")}
      </Check>
    </>
  );
}
