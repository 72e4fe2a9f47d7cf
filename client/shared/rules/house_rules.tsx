// The house-rules form, drawn from the fields that the server lists. The server also judges every change.

import { Fragment } from "preact";
import type { HouseRuleField, Rules } from "../api/types";
import { t } from "../i18n";
import { parseNumber, parseNumbers } from "../numbers";
import { Button, Help, Problem } from "../ui/basics";
import { Select, TextField, Toggle } from "../ui/forms";

const OWN_LIST = "list";

interface HouseRulesProps {
  fields: HouseRuleField[];
  rules: Rules;
  problem?: string;
  onChange: (rules: Rules) => void;
  onReset: () => void;
}

export function HouseRules({ fields, rules, problem, onChange, onReset }: HouseRulesProps) {
  const shown = fields.filter(({ hidden_by_list: rule }) => !(rule && Array.isArray(valueAt(rules, [rule]))));
  return (
    <details class="house-rules">
      <summary>{t("House rules")}</summary>
      {shown.map(({ path, heading, label, control, hint }) => (
        <Fragment key={path.join(".")}>
          {heading && <h3>{heading}</h3>}
          <Control
            label={label}
            control={control}
            value={valueAt(rules, path)}
            set={(value, others) => onChange({ ...withValueAt(rules, path, value), ...others })}
          />
          {hint && <Help>{hint}</Help>}
        </Fragment>
      ))}
      <Problem text={problem} />
      <Button look="small" onClick={onReset}>
        {t("Back to the preset")}
      </Button>
    </details>
  );
}

type AnyControl = HouseRuleField["control"];

interface ControlProps<Type = AnyControl["type"]> {
  label: string;
  control: Extract<AnyControl, { type: Type }>;
  value: unknown;
  /** `others` are the further rules that change with this one. */
  set: (value: unknown, others?: object) => void;
}

function Control({ control, ...props }: ControlProps) {
  if (control.type === "choice") return <ChoiceControl control={control} {...props} />;
  if (control.type === "number") return <NumberControl control={control} {...props} />;
  return <Toggle label={props.label} value={props.value === true} onChange={props.set} />;
}

function ChoiceControl({
  label,
  control: { choices, own_list: ownList },
  value,
  set,
}: ControlProps<"choice">) {
  const options = Object.fromEntries(choices.map((choice) => [String(choice.value), choice.label]));
  if (ownList) options[OWN_LIST] = ownList.choice;
  const choose = (option: string) => {
    const choice = choices.find((each) => String(each.value) === option);
    set(choice ? choice.value : ownList?.example, choice?.sets);
  };
  const isList = Array.isArray(value);
  return (
    <>
      <Select label={label} options={options} value={isList ? OWN_LIST : String(value)} onChange={choose} />
      {isList && ownList && (
        <TextField
          label={ownList.label}
          value={value.join(", ")}
          onChange={(typed) => set(parseNumbers(typed))}
        />
      )}
    </>
  );
}

function NumberControl({ label, control, value, set }: ControlProps<"number">) {
  const { empty, placeholder, switch: toggle } = control;
  return (
    <>
      {toggle && (
        <Toggle label={toggle.label} value={value !== null} onChange={(on) => set(on ? toggle.on : null)} />
      )}
      {(!toggle || value !== null) && (
        <TextField
          label={label}
          value={String(value ?? "")}
          placeholder={placeholder ?? undefined}
          onChange={(typed) => set(parseNumber(typed) ?? empty)}
        />
      )}
    </>
  );
}

function valueAt(object: object, [name, ...rest]: string[]): unknown {
  const value = Reflect.get(object, name);
  return rest.length ? valueAt(value, rest) : value;
}

function withValueAt<T extends object>(object: T, [name, ...rest]: string[], value: unknown): T {
  return {
    ...object,
    [name]: rest.length ? withValueAt(Reflect.get(object, name) as object, rest, value) : value,
  };
}
