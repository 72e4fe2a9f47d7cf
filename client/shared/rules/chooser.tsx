// Choosing rules, for a table, a scorepad or the device itself.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageController } from "../controller";
import { t } from "../i18n";
import { Button, type Children, Help, Problem } from "../ui/basics";
import { TextForm } from "../ui/forms";
import type { RulesDraft } from "./draft";
import { HouseRules } from "./house_rules";
import { lengthOf, PresetList, titleOf } from "./presets";
import type { TableSize } from "./rulebook";

const LONGEST_NAME = 40;

interface ChooserProps {
  page: PageController;
  draft: RulesDraft;
  size: TableSize;
  /** A rule that the page asks for by itself. */
  without?: string;
}

export function RulesChooser({ page, draft, size, without }: ChooserProps) {
  const { rulebook } = draft;
  const { value: description, refusal } = rulebook.describe(draft.source, size);
  const fields = rulebook.houseRuleFields().filter(({ path }) => path[0] !== without);
  return (
    <>
      <PresetList draft={draft} size={size} kept={page.storage.get("ourRules")} />
      {description && (
        <Help>
          {t("Made: {made}. Missed: {missed}.", { made: description.made, missed: description.missed })}
        </Help>
      )}
      {rulebook.allPresets().length > 0 && (
        <HouseRules draft={draft} fields={fields} refusal={refusal} example={description?.example} />
      )}
    </>
  );
}

/** The rules in one line, which opens to change them. It opens by itself when they are refused. */
export function FoldedChooser({
  children,
  showsLength = true,
  ...props
}: ChooserProps & Children & { showsLength?: boolean }) {
  const { page, draft, size } = props;
  const { value: description, refusal } = draft.rulebook.describe(draft.source, size);
  const [isOpen, setOpen] = useState(false);
  const isRefused = refusal?.temporary === false;
  useLayoutEffect(() => void (isRefused && setOpen(true)), [isRefused]);
  return (
    <details class="panel chooser" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          <bdi>{description ? (draft.ours?.name ?? titleOf(description)) : t("Choose a game")}</bdi>
          {showsLength && <small>{description ? lengthOf(description).join(" · ") : "\u00a0"}</small>}
        </span>
        {!isOpen && <span class="button small">{t("Change")}</span>}
      </summary>
      <div class="choices">
        <RulesChooser {...props} />
        {children}
        <details>
          <summary>{t("Keep as our rules")}</summary>
          <KeepRules page={page} draft={draft} size={size} />
        </details>
      </div>
    </details>
  );
}

/** Names the rules in the form, and keeps them on this device. */
export function KeepRules({ page, draft, size, name = "" }: ChooserProps & { name?: string }) {
  // The name stays in the field when its rules are changed or forgotten, so that they can be kept again.
  const lastName = useRef(name);
  lastName.current = draft.ours?.name ?? lastName.current;
  const [taken, setTaken] = useState("");
  const keep = async (name: string) => {
    setTaken("");
    const describe = () => draft.rulebook.describe(draft.source, size);
    describe();
    await draft.rulebook.described;
    const { refusal } = describe();
    if (refusal?.temporary === false)
      page.showProblem(t("These rules are not kept. {reason}", { reason: refusal.message }));
    else if (draft.keepAs(name)) page.showNews(t("“{name}” is kept with your rules.", { name }));
    else page.showProblem(t("This browser will not keep anything. Share the rules as a link instead."));
  };
  const submit = (typed: string) => {
    const name = typed.trim();
    if (!name) return page.showProblem(t("Type a name for these rules."));
    const replaces =
      page.storage.get("ourRules").some((each) => each.name === name) && draft.ours?.name !== name;
    if (replaces) setTaken(name);
    else keep(name);
  };
  return (
    <>
      <TextForm
        key={lastName.current}
        label={t("A name for these rules")}
        action={t("Keep")}
        defaultValue={lastName.current}
        maxLength={LONGEST_NAME}
        onSubmit={submit}
      />
      {taken && (
        <>
          <Problem
            text={t("Other rules are kept as “{name}”. Replace them, or type another name.", { name: taken })}
          />
          <Button look="small" onClick={() => keep(taken)}>
            {t("Replace")}
          </Button>
        </>
      )}
    </>
  );
}

export function StartButton({
  draft,
  start,
  children,
}: { draft: RulesDraft; start: () => Promise<unknown> } & Children) {
  return (
    <Button look="primary" data-action="start" onClick={() => withTypedRules(draft, start)}>
      {children}
    </Button>
  );
}

/** Runs an action that uses the rules in the form. If they are refused, the reason is brought into view. */
export async function withTypedRules(draft: RulesDraft, action: () => Promise<unknown>) {
  // A field reports its text when it loses the focus, which a tap on a button does not take on iOS.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  await action();
  await draft.rulebook.described;
  requestAnimationFrame(() =>
    document.querySelector(".house-rules .problem")?.scrollIntoView({ block: "center" }),
  );
}
