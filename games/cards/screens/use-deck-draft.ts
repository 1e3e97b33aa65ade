// The deck that is being built. Each starting point keeps its own changes until they are
// saved or discarded, so looking at another deck loses nothing.
import { useDraft } from 'turnkeep/ui';
import type { PlayableDeck } from './collection.ts';

interface Stored {
  name: string;
  template: string;
  /** By template. */
  changed: Record<string, string[]>;
}

interface DeckDraft {
  name: string;
  template: string;
  cards: string[];
  isChanged: (template: string) => boolean;
  rename: (name: string) => void;
  startFrom: (template: string) => void;
  setCards: (cards: string[]) => void;
  /** Goes back to the template's own cards. */
  discard: () => void;
  /** Empties the form, once its deck has been saved or removed. */
  finish: () => void;
}

export const NO_TEMPLATE: PlayableDeck = { id: '', name: 'Nothing', cards: [] };

export function useDeckDraft(templates: PlayableDeck[]): DeckDraft {
  const [stored, store] = useDraft<Stored>('deck', { name: '', template: '', changed: {} });
  const { name, changed } = stored;
  const template = templates.find(({ id }) => id === stored.template) ?? NO_TEMPLATE;
  const { [template.id]: cards = template.cards, ...others } = changed;
  const isAsItBegan = (next: string[]): boolean =>
    next.toSorted().join() === template.cards.toSorted().join();
  return {
    name,
    template: template.id,
    cards,
    isChanged: (id) => Object.hasOwn(changed, id),
    rename: (next) => store({ ...stored, name: next }),
    startFrom: (id) => store({ ...stored, template: id }),
    setCards: (next) =>
      store({
        ...stored,
        changed: isAsItBegan(next) ? others : { ...others, [template.id]: next },
      }),
    discard: () => store({ ...stored, changed: others }),
    finish: () => store({ name: '', template: NO_TEMPLATE.id, changed: others }),
  };
}
