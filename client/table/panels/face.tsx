import type { Face } from "../../shared/api/types";
import { t } from "../../shared/i18n";
import { Panel } from "../../shared/ui/dialog";
import type { TableProps } from "../controller";
import { Portrait } from "../face";

const FACES: Record<Face, string> = {
  fox: t("Fox"),
  owl: t("Owl"),
  cat: t("Cat"),
  bear: t("Bear"),
  rabbit: t("Rabbit"),
  frog: t("Frog"),
  panda: t("Panda"),
  lion: t("Lion"),
  pig: t("Pig"),
  dog: t("Dog"),
  mouse: t("Mouse"),
  penguin: t("Penguin"),
};

export function FacePanel({ table, view: { seats } }: TableProps) {
  return (
    <Panel page={table} title={t("Choose a face")}>
      {table.seats.held.map((seat) => (
        <div class="face-choices" role="group" aria-label={seats[seat].name} data-arrows>
          {table.seats.shared && <h3>{seats[seat].name}</h3>}
          {Object.entries(FACES).map(([face, animal]) => (
            <button
              type="button"
              aria-label={animal}
              aria-pressed={face === seats[seat].face}
              disabled={seats.some((each, other) => each.face === face && other !== seat)}
              onClick={() => table.chooseFace(face as Face, seat)}
            >
              <Portrait face={face} />
            </button>
          ))}
        </div>
      ))}
    </Panel>
  );
}
