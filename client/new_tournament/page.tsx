import { useState } from "preact/hooks";
import { t, tn } from "../shared/i18n";
import { range } from "../shared/numbers";
import { FoldedChooser, StartButton } from "../shared/rules/chooser";
import { Button, Help, Section } from "../shared/ui/basics";
import { Select, TextForm, Toggle } from "../shared/ui/forms";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import type { NewTournamentController } from "./controller";

interface Props {
  setup: NewTournamentController;
}

const STAGES = range(8).map((n) => n + 1);
const SIZES = [3, 4, 5, 6, 7];

function namesField() {
  return document.querySelector<HTMLInputElement>(".new-tournament .text-form input");
}

export function NewTournamentPage({ setup }: Props) {
  const { value: group, problem } = setup.group();
  if (!group) return problem ? <Unavailable page={setup} reason={problem} /> : <Loading />;
  if (group.role !== "organiser")
    return <Unavailable page={setup} reason={t("Only the group’s organisers can do that.")} />;
  const { draft, names, remote } = setup;
  const count = (label: string, choices: number[], field: "stages" | "size") => (
    <Select
      label={label}
      options={Object.fromEntries(choices.map((each) => [each, String(each)]))}
      value={String(setup[field])}
      onChange={(chosen) => setup.choose({ [field]: Number(chosen) })}
    />
  );
  const drawTables = () => {
    // Names that were typed and not yet added are meant too.
    if (namesField()?.value) namesField()?.form?.requestSubmit();
    return setup.open();
  };
  return (
    <Frame page={setup} name="new-tournament">
      <h1>{t("Hold a tournament")}</h1>
      <p class="lead">{t("In each stage, everybody plays one whole game, at a table with other people.")}</p>
      <WhoCame setup={setup} />
      <FoldedChooser page={setup} draft={draft} size={{ players: setup.size, real_cards: true }} />
      <div class="panel rows">
        {count(t("Stages"), STAGES, "stages")}
        {count(t("People at a table, about"), SIZES, "size")}
        <Toggle
          label={t("Then a final for the leaders")}
          value={setup.hasFinal}
          onChange={(hasFinal) => setup.choose({ hasFinal })}
        />
        {names.length > 0 && (
          <details>
            <summary>{t("Who is far away?")}</summary>
            <Help>
              {t(
                "They sit together as far as possible, and their table plays online. The others use real cards.",
              )}
            </Help>
            <Ticks setup={setup} names={names} ticked={remote} />
          </details>
        )}
      </div>
      <StartButton draft={draft} start={drawTables}>
        {t("Draw the tables")}
      </StartButton>
    </Frame>
  );
}

function WhoCame({ setup }: Props) {
  const [timesAdded, setTimesAdded] = useState(0);
  const add = (typed: string) => {
    setup.add(typed);
    setTimesAdded(timesAdded + 1);
    requestAnimationFrame(() => namesField()?.focus());
  };
  return (
    <Section title={t("Who came?")}>
      <Ticks setup={setup} names={setup.people} ticked={setup.came} />
      <TextForm
        key={timesAdded}
        label={t("More names, with commas between")}
        action={t("Add")}
        onSubmit={add}
      />
      <p class="hint" role="status">
        {tn("{n} player", "{n} players", setup.names.length)}
      </p>
    </Section>
  );
}

function Ticks({ setup, names, ticked }: Props & { names: string[]; ticked: Set<string> }) {
  const areAll = names.every((name) => ticked.has(name));
  if (names.length === 0) return null;
  return (
    <>
      <div class="ticks">
        {names.map((name) => (
          <Toggle
            key={name}
            label={name}
            value={ticked.has(name)}
            onChange={(is) => setup.tick(ticked, [name], is)}
          />
        ))}
      </div>
      <Button look="small" onClick={() => setup.tick(ticked, names, !areAll)}>
        {areAll ? t("Untick everybody") : t("Tick everybody")}
      </Button>
    </>
  );
}
