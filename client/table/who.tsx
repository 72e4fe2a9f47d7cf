import { t } from "../shared/i18n";
import { Button } from "../shared/ui/basics";
import type { TableProps } from "./controller";

/** Asks which of the people at a shared device is holding it. */
export function WhoIsIt(props: TableProps & { question: string; onAnswer: (seat: number) => void }) {
  const { table, view, question, onAnswer } = props;
  return (
    <div role="group" aria-label={question}>
      <p role="status">{question}</p>
      <div class="buttons">
        {table.seats.held.map((seat) => (
          <Button key={seat} look="small primary" onClick={() => onAnswer(seat)}>
            {t("I am {name}", { name: view.seats[seat]?.name })}
          </Button>
        ))}
      </div>
    </div>
  );
}
