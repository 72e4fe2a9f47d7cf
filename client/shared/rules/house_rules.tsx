// The house-rules form, drawn from the fields that the server lists.

import { useState } from "preact/hooks";
import type { Refusal } from "../api/transport";
import type { HouseRuleField } from "../api/types";
import { t, tn } from "../i18n";
import { Button, classes, Help, Problem } from "../ui/basics";
import { Control } from "./controls";
import type { RulesDraft } from "./draft";

interface FormProps {
  draft: RulesDraft;
  fields: HouseRuleField[];
  refusal: Refusal | null;
}

export function HouseRules({ draft, fields, refusal, example }: FormProps & { example: string | undefined }) {
  const groups = [...new Set(fields.map(({ group }) => group))];
  const isBesideField = fields.some((field) => pathOf(field) === refusal?.field);
  return (
    <div class="house-rules">
      <h3>{t("House rules")}</h3>
      {groups.map((group) => (
        <Group
          key={group}
          draft={draft}
          fields={fields.filter((each) => each.group === group)}
          refusal={refusal}
        />
      ))}
      {example && (
        <p class="example" role="status">
          {example}
        </p>
      )}
      {!isBesideField && <Problem text={refusal?.message} />}
      {draft.hasHouseRules && (
        <Button look="small" onClick={() => draft.backToPreset()}>
          {t("Back to the preset")}
        </Button>
      )}
      {draft.dropped && (
        <Button look="small" onClick={() => draft.bringBack()}>
          {t("Bring back my house rules")}
        </Button>
      )}
    </div>
  );
}

/** Closed, it shows only the rules that differ from the preset, and one that is refused. */
function Group({ draft, fields, refusal }: FormProps) {
  const [open, setOpen] = useState(false);
  const isRefused = (field: HouseRuleField) => pathOf(field) === refusal?.field;
  const applying = fields.filter((field) => applies(field, draft) || isRefused(field));
  const changed = applying.filter((field) => draft.isChanged(pathOf(field)));
  const shown = applying.filter((field) => open || changed.includes(field) || isRefused(field));
  return (
    <section>
      <button type="button" class="row opener" aria-expanded={open} onClick={() => setOpen(!open)}>
        {fields[0].group}
        {changed.length > 0 && <small>{tn("{n} change", "{n} changes", changed.length)}</small>}
      </button>
      {shown.map((field) => {
        const path = pathOf(field);
        return (
          <div key={path}>
            {field.heading && open && <h4>{field.heading}</h4>}
            <div class={classes("rule", changed.includes(field) && "changed")} data-rule={path}>
              <Control
                label={field.label}
                control={field.control}
                value={draft.value(path)}
                set={(value) => draft.set({ [path]: value })}
              />
              {isRefused(field) ? (
                <Problem text={refusal?.message} />
              ) : (
                field.hint && <Help>{field.hint}</Help>
              )}
            </div>
          </div>
        );
      })}
    </section>
  );
}

function pathOf({ path }: HouseRuleField) {
  return path.join(".");
}

function applies({ hidden_by_list: list, needs }: HouseRuleField, draft: RulesDraft) {
  return !(list && Array.isArray(draft.value(list))) && (!needs || draft.value(needs) === true);
}
