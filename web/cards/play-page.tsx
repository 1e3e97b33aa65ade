import type { VNode } from 'preact';
import type { Entry, WithEntry } from '../game/game.ts';
import { useDraft } from '../game/use-draft.ts';
import { useLoad, type Loading } from '../hooks/use-load.ts';
import { PlayLayout } from '../seating/play-layout.tsx';
import { useClient } from '../session/session.ts';
import { SelectField } from '../ui/fields.tsx';
import { Loaded } from '../ui/states.tsx';
import { loadCollection, playableDecks, type PlayableDeck } from './collection.ts';

export function PlayPage(): VNode {
  const decks = useDecks();
  const own = useDeckChoice('Your deck', decks.value, 0);
  const other = useDeckChoice('Their deck', decks.value, 1);
  return (
    <Loaded from={decks}>
      {() => (
        <PlayLayout
          action="Deal the cards"
          entry={own}
          setupFor={({ against }) =>
            against === 'people'
              ? { value: {}, fields: null }
              : { value: {}, entries: [other.value], fields: other.fields }
          }
        />
      )}
    </Loaded>
  );
}

export const WithDeck: WithEntry = ({ children }) => {
  const decks = useDecks();
  const entry = useDeckChoice('Your deck', decks.value, 0);
  return <Loaded from={decks}>{() => children(entry)}</Loaded>;
};

function useDecks(): Loading<PlayableDeck[]> {
  const { cards } = useClient();
  return useLoad(async () => playableDecks(await loadCollection(cards)));
}

function useDeckChoice(
  label: string,
  decks: PlayableDeck[] | undefined = [],
  defaultIndex: number,
): Entry & { value: { deck: string } } {
  const [chosen, choose] = useDraft(label, '');
  const deck = (decks.find(({ id }) => id === chosen) ?? decks[defaultIndex])?.id ?? '';
  return {
    value: { deck },
    fields: <SelectField label={label} options={decks} value={deck} onChange={choose} />,
  };
}
