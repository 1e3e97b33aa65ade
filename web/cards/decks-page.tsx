import type { VNode } from 'preact';
import { Icon } from '../art/icon.tsx';
import { useDraft } from '../game/use-draft.ts';
import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';
import { ChoiceField, TextField, type Choice } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { loadCollection, type Collection } from './collection.ts';
import { DeckBuilder } from './deck-builder.tsx';

export function DecksPage(): VNode {
  const { cards } = useClient();
  const loading = useLoad(() => loadCollection(cards));
  const [chosen, setChosen] = useDraft('deck-hero', '');
  const [name, setName] = useDraft('hero-name', '');
  const heroes = loading.value?.heroes ?? [];
  const hero = (heroes.find(({ id }) => id === chosen) ?? heroes[0])?.id;

  async function createHero(): Promise<void> {
    const { id } = await cards.createHero({ body: { name: name.trim() } });
    await loading.reload();
    setChosen(id);
    setName('');
  }

  return (
    <Loaded from={loading}>
      {(collection) => (
        <>
          <Panel title="Heroes">
            <div class="columns">
              {hero === undefined ? (
                <Empty icon="crown">
                  Every deck belongs to a hero. Name one to start building.
                </Empty>
              ) : (
                <ChoiceField
                  label="Build for"
                  choices={choicesOf(collection)}
                  value={hero}
                  onChange={setChosen}
                />
              )}
              <Form action="Create hero" icon="plus" onSubmit={createHero}>
                <TextField label="Hero's name" value={name} onChange={setName} />
              </Form>
            </div>
          </Panel>
          {hero !== undefined && (
            <DeckBuilder collection={collection} hero={hero} onSaved={loading.reload} />
          )}
        </>
      )}
    </Loaded>
  );
}

function choicesOf({ heroes, decks }: Collection): Choice[] {
  return heroes.map(({ id, name }) => {
    const own = decks.filter(({ hero }) => hero === id).map((deck) => deck.name);
    return { id, name, art: <Icon name="crown" />, note: own.join(', ') || 'No decks yet' };
  });
}
