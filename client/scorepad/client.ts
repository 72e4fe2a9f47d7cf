import { Connection, sleep } from "../shared/api/connection";
import { refusalOf, withId } from "../shared/api/transport";
import type { PadCommand, PadView, Reason, WithId } from "../shared/api/types";
import { type Environment, linkedToken } from "../shared/controller";
import type { Conflict, StoredPad } from "../shared/storage";
import { isRearrangement, type Rearrangement, withUnsent } from "./unsent";

const RETRY_AFTER = 2000;
const SLOW_AFTER = 1000;

/**
 * This device's copy of a scorepad. Whatever is written goes into an outbox that outlasts the page.
 * It shows at once, and is sent in order whenever the server can be reached.
 */
export class ScorepadClient {
  /** Why the link's token was refused, until somebody dismisses it. */
  badLink = "";
  /** How many times the view has brought something that was not written here. */
  changesByOthers = 0;
  #connection: Connection<PadView, PadCommand>;
  #sending = false;
  #slow = false;
  #lastSaved: PadView | null = null;
  /** The version that the scorepad reaches by this page's own entries alone. */
  #ownVersion = 0;
  #wrongTokens = new Set<string | null>();
  /** Callers of `write` that still wait for an answer, by the command's id. */
  #waiting = new Map<string, (refusal: string) => void>();

  constructor(
    private environment: Environment,
    readonly code: string,
  ) {
    this.#connection = this.#connect(linkedToken(environment.address) ?? this.#stored.token);
  }

  get token() {
    return this.#connection.token;
  }

  get lost() {
    return this.#connection.lost;
  }

  get ended() {
    return this.#connection.ended;
  }

  /** The entries that the server has not answered, and that are still wanted. */
  get unsent() {
    const { outbox, cancelled = [] } = this.#stored;
    return outbox.filter(({ id }) => !cancelled.includes(id));
  }

  /** The unsent entries, once they have waited long enough to be noticed. */
  get waiting() {
    return this.lost || this.#slow ? this.unsent : [];
  }

  /** Whether everything that was written here has been answered. */
  get isInStep() {
    return !this.lost && this.#stored.outbox.length === 0;
  }

  get conflicts() {
    return this.#stored.conflicts ?? [];
  }

  get totalsWait() {
    return this.waiting.some(({ type }) => type === "score" || type === "adjust");
  }

  /** The scorepad with the unsent entries written in. */
  get view(): PadView | null {
    const known = this.#connection.view ?? this.#remembered;
    return known && !this.ended ? withUnsent(known, this.unsent) : null;
  }

  /**
   * Resolves to the reason if the command is refused within `wait` milliseconds, and to "" otherwise.
   * A refusal that comes later is added to `conflicts`.
   */
  write(unsent: PadCommand, wait = 0) {
    const command = withId(isRearrangement(unsent) ? { ...unsent, seen: this.view?.version } : unsent);
    if (this.#ownVersion) this.#ownVersion++;
    this.#save({ outbox: [...this.#stored.outbox, command] });
    this.#sendOutbox();
    return new Promise<string>((resolve) => {
      this.#waiting.set(command.id, resolve);
      setTimeout(() => {
        this.#waiting.delete(command.id);
        resolve("");
      }, wait);
    });
  }

  /** It may be on its way already, so it is still sent, and is then reversed. */
  cancel({ id }: WithId<Rearrangement>) {
    this.#save({ cancelled: [...(this.#stored.cancelled ?? []), id] });
  }

  settle({ command: { id, ...command }, refused }: Conflict, insist: boolean) {
    if (!this.conflicts.some((each) => each.command.id === id)) return;
    this.#save({ conflicts: this.conflicts.filter((each) => each.command.id !== id) });
    if (!insist) return;
    if (refused) this.write(command);
    else if (command.type === "bid" || command.type === "score") this.write({ ...command, overrule: true });
    else this.write(command.type === "rename" ? { ...command, was: null } : command);
  }

  /** A number that has been entered for the round in play, but not yet written. */
  draft(round: number, field: string): number | undefined {
    return this.#stored.typed[`${round} ${field}`];
  }

  setDraft(round: number, field: string, value: number) {
    this.#save({ typed: { ...this.#stored.typed, [`${round} ${field}`]: value } });
  }

  dismissBadLink() {
    this.badLink = "";
    this.environment.changed();
  }

  get #remembered() {
    const view = this.lost ? this.environment.storage.get("lastPad") : null;
    // A view that an earlier release stored lacks these fields.
    const added = {
      join_code: this.code,
      contenders: view?.seating ?? [],
      undone_tricks: [],
      next_changes: [],
    };
    return view?.code === this.code ? { ...added, ...view } : null;
  }

  /** A scored round's drafts are dropped, or they would come back if its scoring were undone. */
  #remember(view: PadView) {
    if (view === this.#lastSaved) return;
    this.#lastSaved = view;
    if (view.version > this.#ownVersion) {
      if (this.#ownVersion) this.changesByOthers++;
      this.#ownVersion = view.version;
    }
    this.environment.storage.set("lastPad", view);
    const typed = Object.entries(this.#stored.typed);
    const open = typed.filter(([key]) => !view.rounds[Number.parseInt(key, 10) - 1]?.scored);
    if (open.length < typed.length) this.#save({ typed: Object.fromEntries(open) });
  }

  /** It is read afresh each time, because another tab may have written to it. */
  get #stored() {
    return this.environment.storage.pad(this.code);
  }

  #save(changes: Partial<StoredPad>) {
    const saved = this.environment.storage.savePad(this.code, changes);
    this.environment.changed();
    return saved;
  }

  #connect(token: string | null) {
    const { transport, address, changed } = this.environment;
    let admitted = false;
    const connection = new Connection<PadView, PadCommand>(transport, `pads/${this.code}`, token, () => {
      if (connection !== this.#connection) return;
      if (connection.ended?.code === "bad_token") {
        // A wrong link falls back on the token that this device already had, and then on watching.
        this.badLink = connection.ended.message;
        this.#wrongTokens.add(token);
        this.#connection = this.#connect(
          this.#wrongTokens.has(this.#stored.token) ? null : this.#stored.token,
        );
      } else if (connection.view && !admitted) {
        admitted = true;
        const { pen_id: penId } = connection.view;
        // A token stays in the address only if the browser cannot save it.
        if (this.#save(token ? { token, penId } : {})) address.replaceFragment("");
        const carried = token ? null : this.#penOfAnEarlierGame(penId);
        if (carried) {
          this.#connection = this.#connect(carried);
          connection.close();
        } else this.#sendOutbox();
      }
      if (connection.view) this.#remember(connection.view);
      changed();
    });
    return connection;
  }

  #penOfAnEarlierGame(penId: string) {
    const pads = Object.values(this.environment.storage.get("pads"));
    return pads.find((pad) => pad.penId && pad.penId === penId && !this.#wrongTokens.has(pad.token))?.token;
  }

  async #sendOutbox() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#stored.outbox.length > 0 && this.token && !this.ended) {
      const [command] = this.#stored.outbox;
      const timer = setTimeout(() => {
        this.#slow = true;
        this.environment.changed();
      }, SLOW_AFTER);
      try {
        await this.#connection.send(command);
        this.#answered(command);
      } catch (error) {
        const refusal = refusalOf(error);
        if (refusal.temporary) await sleep(RETRY_AFTER);
        else if (!this.ended) this.#answered(command, refusal);
      }
      clearTimeout(timer);
    }
    this.#slow = false;
    this.#sending = false;
  }

  #answered(command: WithId<PadCommand>, refusal?: Reason) {
    if (refusal && this.#ownVersion) this.#ownVersion--;
    const { outbox: before, cancelled = [] } = this.#stored;
    // Another tab may have had the same answer.
    const isNew = before.some(({ id }) => id === command.id);
    const outbox = before.filter(({ id }) => id !== command.id);
    if (cancelled.includes(command.id)) {
      if (isNew && !refusal && isRearrangement(command)) outbox.unshift(withId(reverseOf(command)));
      this.#save({ outbox, cancelled: cancelled.filter((id) => id !== command.id) });
      return;
    }
    const refused = refusal?.code !== "conflict";
    const answer = this.#waiting.get(command.id);
    const isKept = isNew && refusal && !(refused && (answer || isRepeatedIn(outbox, command)));
    const kept = isKept ? [{ command, text: refusal.message, refused }] : [];
    this.#save({ outbox, conflicts: [...this.conflicts, ...kept] });
    answer?.(refusal && refused ? refusal.message : "");
  }
}

/** An entry's id is the version that it made. If another pen wrote first, `seen` has this refused. */
function reverseOf(command: Rearrangement): Rearrangement {
  const seen = (command.seen ?? 0) + 1;
  if (command.type === "undo") return { type: "redo", entry: command.entry, seen };
  return { type: "undo", entry: command.type === "redo" ? command.entry : seen, seen };
}

/** A round's score has its bids in it too. */
function isRepeatedIn(outbox: PadCommand[], command: PadCommand) {
  return (
    command.type === "bid" && outbox.some((each) => each.type === "score" && each.round === command.round)
  );
}
