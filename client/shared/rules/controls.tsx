// The control for each kind of house rule.

import type { HouseRuleField } from "../api/types";
import { t } from "../i18n";
import { parseNumber, parseNumbers } from "../numbers";
import { Button, Icon } from "../ui/basics";
import { Select, TextField, Toggle } from "../ui/forms";

const OWN_LIST = "list";

type AnyControl = HouseRuleField["control"];

interface ControlProps<Type = AnyControl["type"]> {
  label: string;
  control: Extract<AnyControl, { type: Type }>;
  value: unknown;
  set: (value: unknown) => void;
}

export function Control({ control, ...props }: ControlProps) {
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
  const options = Object.fromEntries(choices.map((choice) => [choice.value, choice.label]));
  if (ownList) options[OWN_LIST] = ownList.choice;
  const choose = (option: string) => set(option === OWN_LIST ? ownList?.example : option);
  const isList = Array.isArray(value);
  return (
    <>
      <Select label={label} options={options} value={isList ? OWN_LIST : String(value)} onChange={choose} />
      {isList && ownList?.words && (
        <WordList label={ownList.label} words={ownList.words} list={value} set={set} />
      )}
      {isList && ownList && !ownList.words && (
        <TextField
          label={ownList.label}
          value={value.join(", ")}
          onChange={(typed) => set(parseNumbers(typed))}
        />
      )}
    </>
  );
}

interface WordListProps {
  label: string;
  words: Record<string, string>;
  list: string[];
  set: (list: string[]) => void;
}

/** A list that is built by tapping, so that nobody has to know the words' codes. */
function WordList({ label, words, list, set }: WordListProps) {
  return (
    <div class="word-list" role="group" aria-label={label}>
      <ol>
        {list.map((word, place) => (
          <li>
            <button
              type="button"
              aria-label={t("Remove {entry}", { entry: `${place + 1}. ${words[word]}` })}
              onClick={() => set(list.filter((_, other) => other !== place))}
            >
              {`${place + 1}. ${words[word]}`}
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons">
        {Object.entries(words).map(([word, name]) => (
          <Button
            look="small"
            aria-label={t("Add {entry}", { entry: name })}
            onClick={() => set([...list, word])}
          >
            + {name}
          </Button>
        ))}
      </div>
    </div>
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
