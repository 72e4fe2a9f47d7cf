import type { TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import { cardName } from "../../shared/cards";
import { t } from "../../shared/i18n";
import { classes } from "../../shared/ui/basics";
import { Card } from "../../shared/ui/card";
import type { Choice } from "../choice";
import { DuplicateCards } from "../duplicate_cards";
import { placesInOrder } from "../hand_order";
import { ChanceTag, labelWithHint } from "./hint";
import type { FeltProps } from "./props";
import { playOf } from "./spot";

const DRAG_STARTS_AT = 10;
const DRAG_PLAYS_AT = 45;

export function Hand(props: FeltProps) {
  return (
    <div class="hand" role="group" aria-label={t("Your hand")} data-arrows>
      <Fan key={`${props.view.round} ${props.view.seat}`} {...props} />
    </div>
  );
}

/** A card keeps its place for the whole round, so that nothing slides under a finger. */
function Fan({ table, view, turn }: FeltProps) {
  const [gestures] = useState(() => new CardGestures());
  const { hint, sent } = turn;
  const { chosen, playing } = table.ahead;
  const raised = turn.raised ?? chosen?.card ?? playing;
  const [duplicates] = useState(() => new DuplicateCards());
  const { dealt } = view.game;
  const held = dealt.map((_, place) => duplicates.isHeld(view, place));
  const places = placesInOrder(dealt, view.game.trump, table.storage.get("handOrder"));
  const firstPlayable = places.find((place) => held[place] && turn.waysToPlay(dealt[place]).length);
  const onFelt = playOf(table.stage.trick ?? view.game.trick, Number(view.seat), view.seats.length);
  return (
    <div class={classes("fan", hint && "hinted")}>
      {places.map((place, fromLeft) => {
        const card = dealt[place];
        if (!held[place])
          return <span key={place} class={classes("slot empty", onFelt?.startsWith(card) && "just-left")} />;
        const isNext = duplicates.goesNext(view, place);
        const ways = turn.waysToPlay(card);
        const playable = ways.length > 0;
        return (
          <button
            key={place}
            type="button"
            class={classes(
              "slot",
              playable && "playable",
              2 * fromLeft < dealt.length && "first-half",
              isNext && chosen?.confirmed && card === raised && "confirmed",
              isNext && card === raised && "raised",
              isNext && String(sent).startsWith(card) && "sent",
              turn.isBarred(card) && "barred",
              playable && (view.kind === "guided" || String(hint?.best).startsWith(card)) && "advised",
            )}
            data-card={card}
            data-first={place === firstPlayable && !turn.namingSuit}
            aria-label={labelWithHint(cardName(card), hint, ways)}
            aria-disabled={!playable}
            aria-pressed={isNext && card === raised}
            onClick={(event) => {
              if (sent === null) duplicates.touch(view, place);
              gestures.tap(event, turn, card);
            }}
            onKeyDown={(event) => event.key === "Escape" && turn.lowerCard()}
            onPointerDown={(event) => {
              if (sent === null) duplicates.touch(view, place);
              gestures.pickUp(event, playable || turn.canChooseAhead);
            }}
            onPointerMove={(event) => gestures.carry(event)}
            onPointerUp={(event) => gestures.drop(event, turn, card)}
            onPointerCancel={putBack}
          >
            <Card card={card} />
            <ChanceTag hint={hint} moves={ways} />
          </button>
        );
      })}
    </div>
  );
}

type CardEvent = TargetedPointerEvent<HTMLElement>;

/** Turns pointer events into taps and drags. A dragged card is moved directly, without a redraw. */
class CardGestures {
  #drag: { x: number; y: number; moved: boolean } | null = null;

  tap(event: MouseEvent, turn: Choice, card: string) {
    const endsADrag = event.detail > 0 && this.#drag?.moved;
    if (!endsADrag) turn.chooseCard(card, "tap");
  }

  pickUp(event: CardEvent, playable: boolean) {
    this.#drag = playable ? { x: event.clientX, y: event.clientY, moved: false } : null;
    if (playable) event.currentTarget.setPointerCapture(event.pointerId);
  }

  carry(event: CardEvent) {
    const drag = this.#drag;
    if (!drag || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.moved ||= Math.hypot(x, y) > DRAG_STARTS_AT;
    if (drag.moved) event.currentTarget.style.cssText = `translate:${x}px ${y}px;z-index:2`;
  }

  drop(event: CardEvent, turn: Choice, card: string) {
    putBack(event);
    if (this.#drag?.moved && this.#drag.y - event.clientY > DRAG_PLAYS_AT) turn.chooseCard(card, "drag");
  }
}

function putBack(event: CardEvent) {
  event.currentTarget.style.cssText = "";
}
