import { t } from "../shared/i18n";
import { FoldedChooser, StartButton } from "../shared/rules/chooser";
import { Help } from "../shared/ui/basics";
import { Select } from "../shared/ui/forms";
import { Frame } from "../shared/ui/frame";
import type { NewChallengeController } from "./controller";

const LENGTHS = { short: t("Five deals"), whole: t("The whole game") };

export function NewChallengePage({ setup }: { setup: NewChallengeController }) {
  const { draft, players, isShort, group } = setup;
  const size = { players };
  const sizes = draft.rulebook.describe(draft.source, size).value?.table_sizes ?? [4];
  return (
    <Frame page={setup} name="new-challenge">
      <h1>{t("Set a challenge")}</h1>
      <p class="lead">
        {t("Everybody plays the same cards against the same bots, whenever they like. Then you compare.")}
      </p>
      <FoldedChooser page={setup} draft={draft} size={size} showsLength={!isShort} />
      <div class="panel rows">
        <Select
          label={t("Length")}
          options={LENGTHS}
          value={isShort ? "short" : "whole"}
          onChange={(length) => setup.choose({ isShort: length === "short" })}
        />
        <Select
          label={t("Seats at the table")}
          options={Object.fromEntries([...sizes, players].map((count) => [count, String(count)]))}
          value={String(players)}
          onChange={(count) => setup.choose({ players: Number(count) })}
        />
      </div>
      <StartButton draft={draft} start={() => setup.open()}>
        {t("Deal the cards")}
      </StartButton>
      {group && <Help>{t("It is listed on the page of {group}.", { group: group.name })}</Help>}
    </Frame>
  );
}
