// What was written and changed, and whatever needs the scorekeeper's attention.

import type { PadCommand, PadNote, PadRound, PadView } from "../shared/api/types";
import { listOf, t, tn } from "../shared/i18n";
import { Button, IconButton, Problem, Section } from "../shared/ui/basics";
import type { PadProps } from "./controller";

export function Problems({ pad: { client }, view }: PadProps) {
  return (
    <>
      {client.refusals.length > 0 && (
        <div class="entry">
          <Problem text={[...new Set(client.refusals)].join(" ")} />
          <IconButton icon="close" label={t("Close")} onClick={() => client.dismissRefusals()} />
        </div>
      )}
      {client.conflicts.slice(0, 1).map((conflict) => (
        <div key={conflict.command.id} class="note conflict" role="alert">
          <b>{conflict.text}</b>
          <BothRounds view={view} command={conflict.command} />
          <div class="buttons">
            <Button look="small" onClick={() => client.settle(conflict, false)}>
              {t("Keep theirs")}
            </Button>
            <Button look="small" onClick={() => client.settle(conflict, true)}>
              {t("Write mine")}
            </Button>
          </div>
        </div>
      ))}
    </>
  );
}

function BothRounds({ view: { rounds, names }, command }: { view: PadView; command: PadCommand }) {
  const theirs = command.type === "score" && rounds[command.round - 1];
  if (!theirs) return null;
  const counts = ({ bids, took }: Pick<PadRound, "bids" | "took">) =>
    listOf(
      bids.flatMap((bid, player) => (bid === null ? [] : `${names[player]} ${took[player] ?? "–"}/${bid}`)),
    );
  return (
    <p>
      {t("Took/bid. Theirs: {theirs}. Yours: {mine}.", { theirs: counts(theirs), mine: counts(command) })}
    </p>
  );
}

/** The last entry, and the one that was just undone. */
export function Latest({ pad, view }: PadProps) {
  if (pad.client.lost) return <OfflineNote pad={pad} view={view} />;
  const shown = [view.latest, view.notes.find((note) => note.redoable)].flatMap((note) => note ?? []);
  return (
    shown.length > 0 && (
      <div class="latest" role="status">
        {shown.map((note) => (
          <Entry key={note.id} pad={pad} view={view} note={note} />
        ))}
      </div>
    )
  );
}

export function Changes({ pad, view }: PadProps) {
  if (view.notes.length === 0) return null;
  return (
    <Section title={t("What was changed")}>
      <div class="rows changes" tabIndex={0} role="log" aria-label={t("What was changed")}>
        {view.notes.toReversed().map((note) => (
          <Entry key={note.id} pad={pad} view={view} note={note} />
        ))}
      </div>
    </Section>
  );
}

function OfflineNote({ pad, view }: PadProps) {
  const unsent = pad.client.outbox.length;
  const kept = tn(
    "{n} entry is kept on this phone, and will be sent.",
    "{n} entries are kept on this phone, and will be sent.",
    unsent,
  );
  const advice = view.pen
    ? t("Go on writing: it is sent when the connection returns.")
    : t("The scores may be out of date.");
  return (
    <p class="note offline" role="status">
      {`${t("No connection.")} ${unsent ? kept : advice}`}
    </p>
  );
}

function Entry({ pad, view, note: { id, text, undone, undoable, redoable } }: PadProps & { note: PadNote }) {
  return (
    <div class="entry">
      {undone ? (
        <p>
          <s>{text}</s> {t("Undone.")}
        </p>
      ) : (
        <p>{text}</p>
      )}
      {view.pen && (undoable || redoable) && (
        <Button look="small" onClick={() => pad.turnBack(undoable ? "undo" : "redo", id)}>
          {undoable ? t("Undo") : t("Redo")}
        </Button>
      )}
    </div>
  );
}
