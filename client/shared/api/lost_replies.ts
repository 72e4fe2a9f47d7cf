// A request that hands out a token is sent with a key. If its reply is lost, a repeat gets the same token.

import type { DeviceStorage } from "../storage";
import { sleep } from "./connection";
import { type RequestOptions, randomText, refusalOf, type Transport } from "./transport";

const GIVES_A_TOKEN =
  /(^(records|pads|pads\/imports|groups)|(^|\/)(tables|challenges|tournaments)|\/(seats|requests|tokens|retries|games|entries))(\?|$)/;
const PAUSES = [300, 1200];
const UNANSWERED_KEPT = 5;

/** Tries such a request a few times. Its key outlasts the page, for when somebody tries it again by hand. */
export function repeatingLostReplies(transport: Transport, storage: DeviceStorage): Transport {
  return {
    ...transport,
    async request<Reply>(path: string, options: RequestOptions = {}) {
      if (!options.body || !GIVES_A_TOKEN.test(path)) return transport.request<Reply>(path, options);
      const idempotencyKey = keyFor(storage, path, options);
      const pauses = [...PAUSES];
      for (;;) {
        try {
          const reply = await transport.request<Reply>(path, { ...options, idempotencyKey });
          answered(storage, idempotencyKey);
          return reply;
        } catch (error) {
          const { code, temporary } = refusalOf(error);
          if (!temporary) answered(storage, idempotencyKey);
          const pause = pauses.shift();
          if (code !== "unreachable" || !pause) throw error;
          await sleep(pause);
        }
      }
    },
  };
}

/** The latest request to this path whose reply never came. */
export function unansweredAt<Body>(storage: DeviceStorage, path: string): Body | undefined {
  const found = storage.get("unanswered").findLast((each) => each.path === path);
  return found && JSON.parse(found.content).body;
}

function keyFor(storage: DeviceStorage, path: string, { body, token }: RequestOptions) {
  // The server tells two files of one size apart by itself.
  const content = JSON.stringify({ token, body: body instanceof Blob ? body.size : body });
  const unanswered = storage.get("unanswered");
  const earlier = unanswered.find((each) => each.path === path && each.content === content);
  if (earlier) return earlier.key;
  const key = randomText();
  storage.set("unanswered", [...unanswered, { path, content, key }].slice(-UNANSWERED_KEPT));
  return key;
}

function answered(storage: DeviceStorage, key: string) {
  storage.set(
    "unanswered",
    storage.get("unanswered").filter((each) => each.key !== key),
  );
}
