// Rules in words: the presets to choose from, and the rules that were chosen.

import type { RulesDescription } from "../api/types";
import { t, tn } from "../i18n";
import { type Children, Help } from "../ui/basics";

interface PresetListProps {
  presets: RulesDescription[];
  chosen: string | undefined;
  onChoose: (preset: string) => void;
}

export function PresetList({ presets, chosen, onChoose }: PresetListProps) {
  return (
    <div class="presets" role="radiogroup" aria-label={t("Choose a game")}>
      {presets.map((each) => {
        const { preset } = each.rules;
        return (
          <label key={preset} class="preset">
            <input
              type="radio"
              name="preset"
              value={preset}
              checked={preset === chosen}
              onChange={() => onChoose(preset)}
            />
            <b>{each.title}</b>
            <span class="length">{lengthOf(each)}</span>
            <small>{t("Made: {made}. Missed: {missed}.", { made: each.made, missed: each.missed })}</small>
          </label>
        );
      })}
    </div>
  );
}

export function RulesInWords(props: { description: RulesDescription; players: number } & Children) {
  const { description, players, children } = props;
  const { title, has_house_rules, clauses } = description;
  return (
    <div class="agreed">
      <h3>{has_house_rules ? t("{preset}, with house rules", { preset: title }) : title}</h3>
      <Help>{`${tn("{n} player", "{n} players", players)} · ${lengthOf(description)}`}</Help>
      <dl class="clauses">
        {clauses.map(({ topic, text }) => (
          <>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </>
        ))}
      </dl>
      {children}
    </div>
  );
}

function lengthOf({ ladder, minutes }: RulesDescription) {
  return `${tn("{n} round", "{n} rounds", ladder.length)} · ${t("about {minutes} min", { minutes })}`;
}
