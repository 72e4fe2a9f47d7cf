import { Resource } from "./api/resource";
import { refusalOf, type Transport } from "./api/transport";
import type { PadGrant, SeatGrant } from "./api/types";
import { t } from "./i18n";
import type { DeviceStorage, Stored } from "./storage";

const FLASH_SHOWN_FOR = 4500;

/** Everything outside a controller. A browser passes the real things, and a test passes fakes. */
export interface Environment {
  transport: Transport;
  storage: DeviceStorage;
  address: Address;
  /** The level itself, or the nearest that can be played here and now. */
  playableLevel(level: string): string;
  /** The level that moves for a seat of this level: itself, unless the player has let another stand in. */
  playingLevel(level: string): string;
  /** Asks for the page to be drawn again. */
  changed(): void;
}

/** The page's address. Its fragment is the part after the `#`. */
export interface Address {
  fragment(): string;
  replaceFragment(fragment: string): void;
  /** Makes an entry in the browser's history, and scrolls to the top as a new page would. */
  pushFragment(fragment: string): void;
  open(url: string): void;
}

/** The token that a private link carries. */
export function linkedToken(address: Address, name: "seat" | "move" = "seat") {
  return address.fragment().match(`^${name}=([\\w-]+)$`)?.[1];
}

/** Where the browser could not save a token, the address has to carry it. */
export function urlWithToken(path: string, token: string, saved: boolean) {
  return saved ? path : `${path}#seat=${token}`;
}

/** The state that every page has. `Panel` names the dialogs that the page can open. */
export class PageController<Panel = unknown> {
  readonly transport: Transport;
  readonly storage: DeviceStorage;
  readonly address: Address;
  readonly playableLevel: (level: string) => string;
  readonly playingLevel: (level: string) => string;
  readonly changed: () => void;
  panel: Panel | null = null;
  /** A sentence that is shown for a moment: a refusal, or news. */
  flash: { text: string; isProblem: boolean } | null = null;
  #flashTimer = 0;
  #leaving = false;

  constructor({ transport, storage, address, playableLevel, playingLevel, changed }: Environment) {
    this.transport = transport;
    this.storage = storage;
    this.address = address;
    this.playableLevel = playableLevel;
    this.playingLevel = playingLevel;
    this.changed = changed;
  }

  showNews(text: string) {
    this.#setFlash({ text, isProblem: false });
  }

  showProblem(text: string) {
    this.#setFlash({ text, isProblem: true });
  }

  clearFlash() {
    this.#setFlash(null);
  }

  openPanel(panel: Panel) {
    this.panel = panel;
    if (this.flash?.isProblem) this.clearFlash();
    this.changed();
  }

  closePanel() {
    this.panel = null;
    this.changed();
  }

  saveSetting<K extends keyof Stored>(key: K, value: Stored[K]) {
    this.storage.set(key, value);
    this.changed();
  }

  resource<Reply>(loaded?: (reply: Reply) => void) {
    return new Resource<Reply>(this.transport, (reply) => {
      if (reply) loaded?.(reply);
      this.changed();
    });
  }

  /** Resolves to whether the action succeeded, and shows the reason if it was refused. */
  async attempt(action: () => Promise<unknown> | undefined) {
    try {
      await action();
      return true;
    } catch (error) {
      this.showProblem(refusalOf(error).message);
      return false;
    }
  }

  /** Goes to the page that a request leads to. A second tap meanwhile does nothing. */
  async leaveFor(findUrl: () => Promise<string>) {
    if (this.#leaving) return;
    this.#leaving = true;
    if (!(await this.attempt(async () => this.address.open(await findUrl())))) this.#leaving = false;
  }

  /** The browser's Back button has restored this page as it was left. */
  restored() {
    this.#leaving = false;
    this.catchUp();
  }

  /** Another page may have changed what this device stores. A page that keeps a copy reads it again here. */
  catchUp() {
    this.changed();
  }

  protected get ownName() {
    return this.storage.get("name") || t("Guest");
  }

  /** Saves a new seat, and returns its table's URL. */
  protected saveSeat({ code, token }: Pick<SeatGrant, "code" | "token">) {
    return urlWithToken(`/t/${code}`, token, this.storage.saveSeatTokens(code, [token]));
  }

  /** Saves a new scorepad, and returns its URL. */
  protected savePad({ code, token }: Pick<PadGrant, "code" | "token">) {
    return urlWithToken(`/p/${code}`, token, this.storage.savePad(code, { token }));
  }

  #setFlash(flash: typeof this.flash) {
    this.flash = flash;
    clearTimeout(this.#flashTimer);
    if (flash) this.#flashTimer = setTimeout(() => this.clearFlash(), FLASH_SHOWN_FOR);
    this.changed();
  }
}
