/** The copy of the app that `offline_cache` keeps on this device. */
export class Installation {
  /** A browser keeps an app only from HTTPS, or from this computer. */
  state: "impossible" | "missing" | "failed" | "kept" =
    "serviceWorker" in navigator ? "missing" : "impossible";
  #registration: Promise<ServiceWorkerRegistration | undefined>;

  constructor(
    private scope: string,
    private changed: () => void,
  ) {
    this.#registration = this.#find();
  }

  async keep() {
    if (this.state === "impossible") return;
    navigator.storage?.persist?.();
    try {
      this.#registration = navigator.serviceWorker.register("sw.js", { scope: this.scope });
      const registration = await this.#registration;
      const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
      const follow = () => {
        if (worker?.state === "activated") this.#become("kept");
        if (worker?.state === "redundant") this.#failed();
      };
      worker?.addEventListener("statechange", follow);
      follow();
    } catch {
      this.#registration = this.#find();
      this.#failed();
    }
  }

  /** Takes a new version that has come whole, unless the app is open elsewhere. Otherwise it looks for one. */
  async update() {
    const registration = await this.#registration.catch(() => undefined);
    if (!registration?.active) return;
    if (!registration.waiting) return void registration.update().catch(() => {});
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("take over");
  }

  async #find() {
    const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    if (found?.active?.scriptURL !== new URL("sw.js", location.href).href) return undefined;
    this.#become("kept");
    return found;
  }

  #failed() {
    if (this.state !== "kept") this.#become("failed");
  }

  #become(state: typeof this.state) {
    this.state = state;
    this.changed();
  }
}
