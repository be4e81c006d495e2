/** A day, a pack or a set on paper. A set comes in two versions, for neighbours. */

import { useMemo, useState } from "preact/hooks";
import { useReply } from "../../../core/useReply";
import type { SetSheet } from "../../../generated/api";
import { link, type PageProps } from "../../../router";
import { Choice } from "../../../ui/Choice";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Loaded } from "../../../ui/Loaded";
import { Refused } from "../../../ui/Say";
import { language, t } from "../../../words/words";
import { Opening } from "../set/WithSet";
import { loadSheet } from "./sheets";
import { Worksheet } from "./Worksheet";

const CHOICES = ["both", "a", "b"] as const;

function Versions({ code, sheet }: { code: string; sheet: SetSheet }) {
  const [choice, setChoice] = useState<(typeof CHOICES)[number]>("both");
  const versions = useMemo(
    () =>
      (["a", "b"] as const)
        .filter((version) => choice === "both" || choice === version)
        .map((version) => ({ name: t(`sets.version.${version}`), puzzles: sheet[version] })),
    [choice, sheet],
  );
  const back = link("class", "share", code);
  return (
    <Worksheet title={sheet.title} about={sheet.notes} back={back} versions={versions}>
      <Choice
        small
        legend={t("sets.version")}
        options={CHOICES.map((value) => ({ value, label: t(`sets.version.${value}`) }))}
        value={choice}
        onChange={setChoice}
      />
      <p class="small soft">{t("sets.version.about")}</p>
      {sheet.faults.map((fault) => (
        <Refused key={fault} reason={fault} />
      ))}
    </Worksheet>
  );
}

function SetWorksheet({ code }: { code: string }) {
  const { reply, error } = useReply("set.sheet", { code });
  if (error) return <DeadEnd reason={error} />;
  return reply ? <Versions code={code} sheet={reply} /> : <Opening />;
}

async function loadOneVersion(path: string[]) {
  const sheet = await loadSheet(path);
  return sheet && { ...sheet, versions: [{ puzzles: sheet.puzzles }] };
}

export default function WorksheetPage({ path }: PageProps) {
  if (path[0] === "set") return <SetWorksheet code={path.slice(1).join("/")} />;
  return (
    <Loaded load={() => loadOneVersion(path)} by={[path, language.value]}>
      {(sheet) => <Worksheet key={sheet.back} {...sheet} />}
    </Loaded>
  );
}
