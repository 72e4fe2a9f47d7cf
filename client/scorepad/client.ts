import { Connection, sleep } from "../shared/api/connection";
import { refusalOf, withId } from "../shared/api/transport";
import type { PadCommand, PadView, WithId } from "../shared/api/types";
import { type Environment, linkedToken } from "../shared/controller";
import type { StoredPad } from "../shared/storage";

const RETRY_AFTER = 2000;

/**
 * This device's copy of a scorepad. Whatever is written goes into an outbox that outlasts the page.
 * It shows at once, and is sent in order whenever the server can be reached.
 */
export class ScorepadClient {
  /** Why entries were refused, kept until somebody dismisses them. */
  refusals: string[] = [];
  #connection: Connection<PadView, PadCommand>;
  #sending = false;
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

  /** The scorepad with the unsent bids and tricks written in. Their points wait for the server. */
  get view(): PadView | null {
    if (!this.#connection.view || this.ended) return null;
    const view = structuredClone(this.#connection.view);
    for (const command of this.outbox) {
      const round = "round" in command && view.rounds[command.round - 1];
      if (!round) continue;
      if (command.type === "trump") round.trump = command.trump;
      if (command.type === "bid") round.bids[command.player] = command.bid;
      if (command.type === "score")
        Object.assign(round, { bids: command.bids, took: command.took, points: [], scored: true });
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

  /** A number that has been entered for a round, but not yet written. */
  draft(round: number, field: string): number | undefined {
    return this.#stored.typed[`${round} ${field}`];
  }

  setDraft(round: number, field: string, value: number) {
    this.#save({ typed: { ...this.#stored.typed, [`${round} ${field}`]: value } });
  }

  clearDrafts(round: number) {
    const others = Object.entries(this.#stored.typed).filter(([key]) => !key.startsWith(`${round} `));
    this.#save({ typed: Object.fromEntries(others) });
  }

  dismissRefusals() {
    this.refusals = [];
    this.environment.changed();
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
      changed();
    });
    return connection;
  }

  async #sendOutbox() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.outbox.length > 0 && this.token && !this.ended) {
      const [command] = this.outbox;
      try {
        await this.#connection.send(command);
        this.#settle(command, "");
      } catch (error) {
        const refusal = refusalOf(error);
        if (refusal.temporary) await sleep(RETRY_AFTER);
        else if (!this.ended) this.#settle(command, refusal.message);
      }
    }
    this.#sending = false;
  }

  #settle(command: WithId<PadCommand>, refusal: string) {
    this.#save({ outbox: this.outbox.filter(({ id }) => id !== command.id) });
    if (!refusal && command.type === "score") this.clearDrafts(command.round);
    const answer = this.#waiting.get(command.id);
    if (answer) answer(refusal);
    else if (refusal) this.refusals.push(refusal);
  }
}
