// The seats around the felt, each with a spot in front of it.

import { HIDDEN } from "../../shared/cards";
import { t } from "../../shared/i18n";
import { range } from "../../shared/numbers";
import { Card } from "../../shared/ui/card";
import type { GameProps } from "../controller";
import { Player } from "./player";
import { Spot } from "./spot";

/** On a phone, by the number of players: how many sit on each side. The rest sit across. */
const ON_EACH_SIDE = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3];

/** On a wide screen: the places on the oval's left half, clockwise, from -1 to 1 across and down. */
// biome-ignore format: One line for each number of players.
const ON_THE_OVAL: Record<number, number[][]> = {
  2: [[0, -1]],
  3: [[-0.5, -1]],
  4: [[-1, 0], [0, -1]],
  5: [[-1, 0.1], [-0.4, -1]],
  6: [[-1, 0.1], [-0.5, -1], [0, -1]],
  7: [[-0.5, 1], [-1, 0], [-0.33, -1]],
  8: [[-0.5, 1], [-1, 0], [-0.5, -1], [0, -1]],
  9: [[-0.5, 1], [-1, 0], [-0.6, -1], [-0.2, -1]],
  10: [[-0.5, 1], [-1, 0], [-0.66, -1], [-0.33, -1], [0, -1]],
};

export function Felt({ showsPack, ...props }: GameProps & { showsPack: boolean }) {
  const { table, view } = props;
  const players = view.seats.length;
  const side = ON_EACH_SIDE[players];
  const others = range(players).slice(1);
  const chair = (place: number) => {
    const seat = (table.nearSeat + place) % players;
    return (
      <div key={seat} class="seat" style={onTheOval(place, players)}>
        {(place > 0 || table.television) && <Player {...props} seat={seat} />}
        <div class="spot">
          <Spot {...props} seat={seat} />
        </div>
      </div>
    );
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter and the space bar do the same, from anywhere.
    <section
      class={`felt dark seats-${players}`}
      aria-label={t("The table")}
      onClick={() => table.skipPause()}
    >
      <div class="ring">
        {showsPack && <Pack {...props} />}
        <div class="left">{others.slice(0, side).map(chair)}</div>
        <div class="far">{others.slice(side, others.length - side).map(chair)}</div>
        <div class="right">{others.slice(others.length - side).map(chair)}</div>
        <div class="near">{chair(0)}</div>
      </div>
    </section>
  );
}

function onTheOval(place: number, players: number) {
  const isOnTheRight = 2 * place > players;
  const [x, y] = ON_THE_OVAL[players][(isOnTheRight ? players - place : place) - 1] ?? [0, 1];
  return { "--x": isOnTheRight ? -x : x, "--y": y };
}

/** The top bar says what trump is, so screen readers skip this. */
function Pack({ view: { turned, game, round } }: GameProps) {
  return (
    <div class="pack" aria-hidden="true">
      {game.undealt > Number(turned !== null) && <Card card={HIDDEN} />}
      {turned && (
        <span key={round} class="turned">
          <Card card={turned} />
        </span>
      )}
    </div>
  );
}
