import type { ReactNode } from 'react';
import { Button } from 'turnkeep/ui';
import type { Card, Catalog } from './api.ts';
import { CardFace, describeCard } from './card-face.tsx';

interface CardPickerProps {
  catalog: Catalog;
  cards: string[];
  onChange: (cards: string[]) => void;
}

/** Every card of the catalog, with how many copies of it a deck holds. */
export function CardPicker({ catalog, cards, onChange }: CardPickerProps): ReactNode {
  const { mostDeckCards, mostCopies } = catalog.limits;
  return (
    <ul className="card-picker" aria-label="Cards">
      {catalog.cards
        .toSorted((one, other) => one.cost - other.cost)
        .map((card) => {
          const copies = cards.filter((id) => id === card.id).length;
          return (
            <CardCopies
              key={card.id}
              card={card}
              copies={copies}
              isFull={copies >= mostCopies || cards.length >= mostDeckCards}
              onAdd={() => onChange([...cards, card.id])}
              onRemove={() => onChange(cards.toSpliced(cards.indexOf(card.id), 1))}
            />
          );
        })}
    </ul>
  );
}

function CardCopies(props: {
  card: Card;
  copies: number;
  isFull: boolean;
  onAdd: () => void;
  onRemove: () => void;
}): ReactNode {
  const { card, copies, isFull, onAdd, onRemove } = props;
  return (
    <li data-held={copies > 0}>
      <button
        type="button"
        className="pressable"
        aria-label={`Add ${describeCard({ card })}`}
        aria-disabled={isFull}
        data-repeatable
        onClick={() => isFull || onAdd()}
      >
        <CardFace card={card} />
      </button>
      <span className="row">
        <Button
          tone="quiet"
          icon="minus"
          label={`Remove ${card.name}`}
          isDisabled={copies === 0}
          isRepeatable
          onClick={onRemove}
        />
        <strong>×{copies}</strong>
      </span>
    </li>
  );
}
