import { useLayoutEffect, type ReactNode } from 'react';
import type { FormProps } from 'turnkeep/react';
import { Loaded, SelectField } from 'turnkeep/ui';
import { playableDecks, useCollection } from './collection.ts';

export function DeckField({ seat, value, onChange }: FormProps<{ deck: string }>): ReactNode {
  const collection = useCollection();
  const decks = collection.value ? playableDecks(collection.value) : [];
  // The deck that was chosen last may have been removed since.
  const deck = (decks.find(({ id }) => id === value.deck) ?? decks[seat])?.id ?? value.deck;
  useLayoutEffect(() => {
    if (deck !== value.deck) onChange({ deck });
  });
  return (
    <Loaded from={collection}>
      {() => (
        <SelectField
          label={seat === 0 ? 'Your deck' : 'Their deck'}
          options={decks}
          value={deck}
          onChange={(id) => onChange({ deck: id })}
        />
      )}
    </Loaded>
  );
}
