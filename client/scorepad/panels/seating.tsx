import { useState } from "preact/hooks";
import { t } from "../../shared/i18n";
import { Button, Help, IconButton } from "../../shared/ui/basics";
import { Panel } from "../../shared/ui/dialog";
import type { PadProps } from "../controller";

export function SeatingPanel({ pad, view }: PadProps) {
  const [seating, setSeating] = useState(view.seating);
  const moveUp = (place: number) =>
    setSeating(seating.toSpliced(place - 1, 2, seating[place], seating[place - 1]));
  return (
    <Panel page={pad} title={t("Change the seating")}>
      <Help>{t("Clockwise, as you now sit. The deal passes on in this order.")}</Help>
      <ol class="seat-list">
        {seating.map((player, place) => {
          const name = view.names[player];
          return (
            <li key={player}>
              <span class="who">
                <bdi>{name}</bdi>
              </span>
              {place > 0 && (
                <IconButton icon="up" label={t("Move {name} up", { name })} onClick={() => moveUp(place)} />
              )}
            </li>
          );
        })}
      </ol>
      <div class="desk">
        <Button look="primary" onClick={() => pad.submit({ type: "seating", seating })}>
          {t("Save")}
        </Button>
      </div>
    </Panel>
  );
}
