import { refusalOf, type Transport } from "../api/transport";
import type { Kept, Stamp } from "../api/types";
import { DEFAULTS, type DeviceStorage, type Stored } from "../storage";
import {
  type Edits,
  editsBetween,
  entriesOf,
  PERSONAL_KEYS,
  sourceOf,
  storeEntries,
  withEdits,
} from "./entries";

const TYPING_PAUSE = 400;
const RETRY_AFTER = 10_000;
const ASK_EVERY = 30_000;
const HOLDS_TOKENS = ["tables", "pads", "groups"];

type WhyWiped = NonNullable<Stored["wiped"]>["why"];

/** Keeps the browser's storage in step with what the server remembers of its person. */
export class PersonSync {
  /** Why the last try failed. */
  problem = "";
  #running = Promise.resolve();
  #timer = 0;

  constructor(
    private transport: Transport,
    private storage: DeviceStorage,
    /** Called when the page may have more to show. */
    private arrived: () => void,
  ) {}

  /** `stamp` came with the page. It resolves once the page has all that it needs to start. */
  async start(stamp: Stamp | null) {
    this.storage.onChange = (key) => {
      if (PERSONAL_KEYS.includes(key)) this.sendIn(HOLDS_TOKENS.includes(key) ? 0 : TYPING_PAUSE);
    };
    this.transport.watchNetwork((reachable) => reachable && this.exchange(this.#synced !== null));
    setInterval(
      () => this.#synced && !this.problem && !globalThis.document?.hidden && this.exchange(true),
      ASK_EVERY,
    );
    const seen = this.#synced?.stamp;
    const isBehind = stamp !== null && (stamp.id !== seen?.id || stamp.version > seen.version);
    const done = this.exchange(stamp?.id !== seen?.id || stamp?.version !== seen?.version);
    if (isBehind || (!stamp && hasShortCode(entriesOf(this.storage)))) await done;
  }

  sendIn(milliseconds: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.exchange(false), milliseconds);
  }

  /** Sends this device's edits. If it `mayBeBehind`, it asks for the others' even when it has none. */
  exchange(mayBeBehind: boolean) {
    this.#running = this.#running.then(async () => {
      try {
        await this.#exchange(mayBeBehind);
        this.problem = "";
      } catch (error) {
        const { code, message, temporary } = refusalOf(error);
        this.problem = code === "forgotten" ? "" : message;
        if (code === "forgotten") await this.obeyErasure("replaced");
        else if (temporary) setTimeout(() => this.exchange(mayBeBehind), RETRY_AFTER);
      }
    });
    return this.#running;
  }

  /** Takes the person out of the browser's storage. Without `why`, the open pages are not told yet. */
  wipe(why?: WhyWiped) {
    this.storage.set("wiping", true);
    for (const key of ["synced", ...PERSONAL_KEYS, "lastPad", "unanswered", "wiping"] as const)
      this.storage.set(key, DEFAULTS[key]);
    if (!why) return;
    this.storage.set("wiped", { at: Date.now(), why });
    this.arrived();
  }

  /** The cookie goes last, or a device that lost the reply would offer all that it has to a new person. */
  async obeyErasure(why: WhyWiped) {
    this.wipe();
    try {
      await this.transport.request("me/departures", { body: {} });
      this.wipe(why);
    } catch (error) {
      refusalOf(error); // The next page finds the person erased again.
    }
  }

  /** If part of the storage has been erased, its entries were not removed by anybody, so all starts afresh. */
  get #synced() {
    const synced = this.storage.get("synced");
    const sources = new Set(Object.keys(synced?.entries ?? {}).map(sourceOf));
    return [...sources].every((key) => this.storage.has(key)) ? synced : null;
  }

  async #exchange(mayBeBehind: boolean): Promise<void> {
    // Another tab's changes come one by one, and what is left of a person must not be offered to the next.
    if (this.storage.get("wiping")) this.wipe();
    const [synced, sent] = [this.#synced, entriesOf(this.storage)];
    const edits = editsBetween(synced?.entries ?? {}, sent);
    // Somebody who has only watched a scorepad is not yet a person to remember.
    const hasNews = Object.keys(edits).some((name) => synced || !name.startsWith("pad/"));
    if (!hasNews && !mayBeBehind) return;
    const seen = synced?.stamp ?? null;
    const { stamp, entries } = await this.transport.request<Kept>("me", {
      body: { edits: hasNews ? edits : {}, seen },
    });
    // Another tab has had a later answer, or the storage has been erased meanwhile.
    if (this.storage.get("wiping") || JSON.stringify(this.#synced?.stamp ?? null) !== JSON.stringify(seen))
      return this.#exchange(true);
    if (!stamp) {
      this.storage.set("synced", null);
      return seen ? this.#exchange(true) : undefined;
    }
    const offered = hasNews ? sent : (synced?.entries ?? {});
    if (entries)
      storeEntries(this.storage, withEdits(entries, editsBetween(offered, entriesOf(this.storage))));
    const next = { stamp, entries: entries ?? sent };
    // A later page would take an entry that the browser had refused to save for one that was removed.
    if (PERSONAL_KEYS.every((key) => this.storage.isSaved(key))) this.storage.set("synced", next);
    else this.storage.keepForNow("synced", next);
    if (entries || hasShortCode(edits)) this.arrived();
  }
}

/** A game from an earlier release opens only once the server knows who holds it. */
function hasShortCode(edits: Edits) {
  return Object.keys(edits).some((name) => /^(seat|pen|group)\/\w{5,8}\//.test(name));
}
