import { useLayoutEffect } from 'react';
import type { FormProps } from 'turnkeep/react';
import { Loaded, SelectField, useGameLink } from 'turnkeep/ui';
import { useDecks } from './api.ts';

export function DeckField({ seat, value, onChange }: FormProps<{ deck: string }>) {
  const decks = useDecks();
  const linkTo = useGameLink();

  // Until the player has chosen a deck, their first one is chosen for them.
  const chosen = decks.value?.find(({ id }) => id === value.deck) ?? decks.value?.[0];
  useLayoutEffect(() => {
    if (chosen && chosen.id !== value.deck) onChange({ deck: chosen.id });
  });

  return (
    <Loaded from={decks}>
      {(list) =>
        list.length === 0 ? (
          seat === 0 && (
            <p>
              You need a deck. Save one in <a href={linkTo('collection')}>your collection</a>.
            </p>
          )
        ) : (
          <SelectField
            label={seat === 0 ? 'Your deck' : 'Their deck'}
            options={list.map(({ id, cards }) => ({ id, name: cards.join(', ') }))}
            value={value.deck}
            onChange={(deck) => onChange({ deck })}
          />
        )
      }
    </Loaded>
  );
}
