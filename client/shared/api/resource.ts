import { type Refusal, type RequestOptions, refusalOf, type Transport } from "./transport";

const RETRY_AFTER = 3000;

/** Something that a screen reads from the server. The last reply stays on show while the next one loads. */
export class Resource<Reply> {
  value: Reply | null = null;
  refusal: Refusal | null = null;
  /** Resolves once the latest request has been answered. */
  answered = Promise.resolve();
  #request = "";
  #valueFor = "";

  constructor(
    private transport: Transport,
    private changed: (reply?: Reply | null) => void,
  ) {}

  /** Whether any request has been answered, for a reply that can itself be null. */
  get isAnswered() {
    return this.#valueFor !== "";
  }

  get problem() {
    return this.refusal?.message ?? "";
  }

  /** It can be called on every draw, because it asks again only when the request differs. */
  load(path: string, options?: RequestOptions) {
    const request = JSON.stringify([path, options]);
    if (request !== this.#request) {
      this.#request = request;
      this.answered = this.transport.request<Reply>(path, options).then(
        (value) => this.#settle(request, value, null),
        (error) => {
          const refusal = refusalOf(error);
          this.#settle(request, null, refusal);
          if (refusal.temporary) setTimeout(() => this.refresh(), RETRY_AFTER);
        },
      );
    }
    return this;
  }

  #settle(request: string, value: Reply | null, refusal: Refusal | null) {
    if (request !== this.#request) return;
    // What was read a moment ago is better than an error, while the server is only out of reach.
    if (!(refusal?.temporary && this.#valueFor === request)) this.value = value;
    this.#valueFor = request;
    this.refusal = refusal;
    this.changed(value);
  }

  /** Makes the next draw ask again. */
  refresh() {
    this.#request = "";
    this.changed();
  }
}
