import { Connection, sleep } from "../shared/api/connection";
import { refusalOf, withId } from "../shared/api/transport";
import type { PadCommand, PadRound, PadView, Reason, WithId } from "../shared/api/types";
import { type Environment, linkedToken } from "../shared/controller";
import type { Conflict, StoredPad } from "../shared/storage";

const RETRY_AFTER = 2000;
const SLOW_AFTER = 1000;

/**
 * This device's copy of a scorepad. Whatever is written goes into an outbox that outlasts the page.
 * It shows at once, and is sent in order whenever the server can be reached.
 */
export class ScorepadClient {
  /** Why entries were refused, kept until somebody dismisses them. */
  refusals: string[] = [];
  #connection: Connection<PadView, PadCommand>;
  #sending = false;
  #slow = false;
  #lastSaved: PadView | null = null;
  /** Callers of `write` that still wait for an answer, by the command's id. */
  #waiting = new Map<string, (refusal: string) => void>();

  constructor(
    private environment: Environment,
    private code: string,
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

  get outbox() {
    return this.#stored.outbox;
  }

  get conflicts() {
    return this.#stored.conflicts ?? [];
  }

  /** Whether the totals leave out something that is written here, for long enough to be noticed. */
  get totalsWait() {
    const changesPoints = ({ type }: PadCommand) => type === "score" || type === "adjust";
    return (this.lost || this.#slow) && this.outbox.some(changesPoints);
  }

  /** The scorepad with the unsent bids and tricks written in. Their points wait for the server. */
  get view(): PadView | null {
    const known = this.#connection.view ?? this.#remembered;
    if (!known || this.ended) return null;
    const view = structuredClone(known);
    for (const command of this.outbox) {
      const round = "round" in command && view.rounds[command.round - 1];
      if (round) writeIn(round, command);
    }
    return { ...view, round: view.rounds.findIndex((round) => !round.scored) + 1 || null };
  }

  /**
   * Resolves to the reason if the command is refused within `wait` milliseconds, and to "" otherwise.
   * A refusal that comes later is added to `refusals`.
   */
  write(unsent: PadCommand, wait = 0) {
    const command = withId(unsent);
    this.#save({ outbox: [...this.outbox, command] });
    this.#sendOutbox();
    return new Promise<string>((resolve) => {
      this.#waiting.set(command.id, resolve);
      setTimeout(() => {
        this.#waiting.delete(command.id);
        resolve("");
      }, wait);
    });
  }

  settle({ command: { id, ...command } }: Conflict, overrule: boolean) {
    if (!this.conflicts.some((each) => each.command.id === id)) return;
    this.#save({ conflicts: this.conflicts.filter((each) => each.command.id !== id) });
    if (overrule && (command.type === "bid" || command.type === "score"))
      this.write({ ...command, overrule });
  }

  /** A number that has been entered for the round in play, but not yet written. */
  draft(round: number, field: string): number | undefined {
    return this.#stored.typed[`${round} ${field}`];
  }

  setDraft(round: number, field: string, value: number) {
    this.#save({ typed: { ...this.#stored.typed, [`${round} ${field}`]: value } });
  }

  dismissRefusals() {
    this.refusals = [];
    this.environment.changed();
  }

  get #remembered() {
    const view = this.lost ? this.environment.storage.get("lastPad") : null;
    return view?.code === this.code ? view : null;
  }

  /** A scored round's drafts are dropped, or they would come back if its scoring were undone. */
  #remember(view: PadView) {
    if (view === this.#lastSaved) return;
    this.#lastSaved = view;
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
        this.refusals.push(connection.ended.message);
        this.#connection = this.#connect(this.#stored.token === token ? null : this.#stored.token);
      } else if (connection.view && !admitted) {
        admitted = true;
        // A token stays in the address only if the browser cannot save it.
        if (this.#save(token ? { token } : {})) address.replaceFragment("");
        this.#sendOutbox();
      }
      if (connection.view) this.#remember(connection.view);
      changed();
    });
    return connection;
  }

  async #sendOutbox() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.outbox.length > 0 && this.token && !this.ended) {
      const [command] = this.outbox;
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
    // Another tab may have had the same answer.
    const isNew = this.outbox.some(({ id }) => id === command.id);
    const clashes = isNew && refusal?.code === "conflict" ? [{ command, text: refusal.message }] : [];
    const outbox = this.outbox.filter(({ id }) => id !== command.id);
    this.#save({ outbox, ...(clashes.length > 0 && { conflicts: [...this.conflicts, ...clashes] }) });
    const text = refusal?.code === "conflict" ? "" : (refusal?.message ?? "");
    const answer = this.#waiting.get(command.id);
    if (answer) answer(text);
    else if (text) this.refusals.push(text);
  }
}

function writeIn(round: PadRound, command: PadCommand) {
  if (command.type === "trump") round.trump = command.trump;
  if (command.type === "bid") round.bids[command.player] = command.bid;
  if (command.type !== "score") return;
  const { bids, took } = command;
  Object.assign(round, { bids, took, cards: command.cards ?? round.cards, points: [], scored: true });
}
