import type { GameView, Notice } from "../../shared/api/types";
import type { DeviceStorage } from "../../shared/storage";
import type { Choice } from "../choice";
import type { PlayAhead } from "../play_ahead";
import type { DeviceSeats } from "../seats";
import type { Stage } from "../stage";

/** All that the felt, the hand and the bids need of a page. A puzzle's page has it too. */
export interface FeltContext {
  readonly storage: DeviceStorage;
  readonly stage: Stage;
  readonly nearSeat: number;
  readonly television: boolean;
  readonly ahead: Pick<PlayAhead, "chosen" | "playing">;
  readonly seats: Pick<DeviceSeats, "isConnected" | "deadline">;
  readonly news: { reactions: ReadonlyMap<number, Pick<Notice, "reaction">> };
  readonly chat: { bubbles: { has(name: string): boolean } };
  skipPause(): void;
}

export interface FeltProps {
  table: FeltContext;
  view: GameView;
  turn: Choice;
}
