/** The player's wheels: adding and removing them, reading their code, and taking a bot from one. */

import { useEffect, useState } from "preact/hooks";
import { WHEEL_MEGABYTES, type WheelReport } from "../../generated/lab";
import { GuestEnded } from "../../python/guest/guest";
import { go, link } from "../../router";
import { guestState, prepareGuest, troubleOf } from "../../shared/own-bots/requests";
import { revision } from "../../store";
import { loadWheels, saveWheel, type Wheel } from "../../store/lab";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { addBot } from "./bots";
import { toBase64 } from "./files";
import { GuestLoading, OpenFiles, Plain, Prose } from "./parts";

/** A newer version of a project replaces the older. */
const projectOf = (file: string) => file.split("-")[0]?.toLowerCase().replace(/\./g, "_") || file;

/** Stores those that install, and gives a sentence for each of the others. */
async function addWheels(files: File[]): Promise<string[]> {
  const wheels = new Map((await loadWheels()).map((wheel) => [wheel.id, wheel]));
  const [fresh, refused] = [new Set<Wheel>(), [] as string[]];
  for (const file of files) {
    if (file.size > WHEEL_MEGABYTES * 1e6) {
      refused.push(t("lab.wheel.size", { file: file.name, limit: WHEEL_MEGABYTES }));
      continue;
    }
    const id = projectOf(file.name);
    const touched = wheels.get(id)?.touched ?? 0;
    const wheel = { id, file: file.name, base64: await toBase64(file), touched };
    wheels.set(id, wheel);
    fresh.add(wheel);
  }
  if (fresh.size === 0) return refused;
  const reports = await (await prepareGuest([...wheels.values()])).installed;
  for (const wheel of fresh) {
    const report = reports.find(({ file }) => file === wheel.file);
    if (report?.installed) await saveWheel(wheel);
    else if (report)
      refused.push(t("lab.wheel.refused", { file: wheel.file, why: `${report.fault}` }));
  }
  return refused;
}

interface CardProps {
  wheel: Wheel;
  report?: WheelReport;
  onRemove: () => void;
}

function WheelCard({ wheel, report, onRemove }: CardProps) {
  const makeBot = (line: string) => {
    const [, module = "", , imported = ""] = line.split(" ");
    addBot({ name: imported === "move" ? module : imported, code: `${line}\n` });
    go(link("lab"));
  };
  return (
    <li class="card stack">
      <div class="card-head">
        <h3>{wheel.file}</h3>
        <button type="button" class="button small" onClick={onRemove}>
          {t("lab.remove")}
        </button>
      </div>
      {report?.fault && <Refused reason={report.fault} />}
      {report && !report.fault && <p class="soft">{t("lab.wheel.installed")}</p>}
      {report?.bots.map((line) => (
        <div key={line} class="cluster">
          <code>{line}</code>
          <button type="button" class="button small" onClick={() => makeBot(line)}>
            {t("lab.wheel.make_bot")}
          </button>
        </div>
      ))}
      {report && report.sources.length > 0 && (
        <details>
          <summary>{t("lab.read_code")}</summary>
          {report.sources.map(({ path, code }) => (
            <details key={path}>
              <summary>{path}</summary>
              <Plain text={code ?? t("lab.wheel.unshown")} label={path} />
            </details>
          ))}
        </details>
      )}
    </li>
  );
}

export function Libraries() {
  const [wheels, setWheels] = useState<Wheel[]>([]);
  const [reports, setReports] = useState<WheelReport[]>([]);
  const [refused, setRefused] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const refresh = async () => {
    setWheels(await loadWheels());
    // A guest that fails says so at the top of the page.
    await (await prepareGuest()).installed.then(setReports, () => undefined);
  };
  // Not during an install, since asking for the stored wheels would end that.
  useEffect(() => void (busy || refresh()), [revision.value, busy]);
  const add = async (files: File[]) => {
    setBusy(true);
    setRefused([]);
    const failed = (error: unknown) => (error instanceof GuestEnded ? [] : [troubleOf(error)]);
    setRefused(await addWheels(files).catch(failed));
    setBusy(false);
  };
  return (
    <section class="stack lab-column">
      <h2>{t("lab.part.libraries")}</h2>
      <p>
        <Prose text={t("lab.libraries.about")} />
      </p>
      <p class="soft">
        <Prose text={t("lab.libraries.wheels", { limit: WHEEL_MEGABYTES })} />
      </p>
      {!busy && (
        <div class="cluster">
          <OpenFiles accept=".whl" onFiles={add} primary>
            {t("lab.wheel.add")}
          </OpenFiles>
        </div>
      )}
      {(busy || (wheels.length > 0 && guestState.value === "loading")) && <GuestLoading />}
      {refused.map((reason) => (
        <Refused key={reason} reason={reason} />
      ))}
      <ul class="stack bare-list">
        {wheels.map((wheel) => (
          <WheelCard
            key={wheel.id}
            wheel={wheel}
            report={reports.find(({ file }) => file === wheel.file)}
            onRemove={() => saveWheel({ ...wheel, base64: "" }).then(refresh)}
          />
        ))}
      </ul>
    </section>
  );
}
