// The game's own felt: who sits where, and what lies in front of them.

import { HIDDEN } from "../../shared/cards";
import { Felt, SHAPES, useFeltLayout } from "../../shared/felt/felt";
import { Card } from "../../shared/ui/card";
import { Player } from "./player";
import type { FeltProps } from "./props";
import { Spot } from "./spot";

export function useGameLayout({ table, view }: FeltProps) {
  return useFeltLayout({
    players: view.seats.length,
    showsNear: table.television,
    shapes: table.storage.get("largePrint") ? [SHAPES.worded] : [SHAPES.tall, SHAPES.low],
  });
}

export function GameFelt({ layout, ...props }: FeltProps & { layout: ReturnType<typeof useGameLayout> }) {
  const { table, view } = props;
  return (
    <div class="felt-room">
      <Felt
        layout={layout}
        nearSeat={table.nearSeat}
        player={(seat) => <Player {...props} seat={seat} />}
        spot={(seat) => <Spot {...props} seat={seat} />}
        pack={view.game.undealt > 0 && <Pack {...props} />}
        onClick={() => table.skipPause()}
      />
    </div>
  );
}

function Pack({ view: { turned, game, round } }: FeltProps) {
  return (
    <>
      {game.undealt > Number(turned !== null) && <Card card={HIDDEN} />}
      {turned && (
        <span key={round} class="turned">
          <Card card={turned} />
        </span>
      )}
    </>
  );
}
