import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StoredDeck } from '../../api/cards.ts';
import { counted } from '../lib/format.ts';
import { useClient } from '../lib/session.ts';
import { useTask } from '../lib/use-task.ts';
import { Button, ConfirmButton } from '../ui/button.tsx';
import { Form, SelectField, TextField } from '../ui/form.tsx';
import { Badge, Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { CardFace, describeCard } from './card-face.tsx';
import { playableDecks, type Collection } from './collection.ts';
import { ManaCurve } from './mana-curve.tsx';
import type { Card } from './types.ts';

interface DeckBuilderProps {
  collection: Collection;
  hero: string;
  onSaved: () => Promise<void>;
}

export function DeckBuilder({ collection, hero, onSaved }: DeckBuilderProps): VNode {
  const client = useClient();
  const { catalog } = collection;
  const { fewestDeckCards, mostDeckCards, mostCopies } = catalog.limits;
  const templates = [{ id: '', name: 'Nothing', cards: [] }, ...playableDecks(collection)];
  const [template, setTemplate] = useState('');
  const [name, setName] = useState('');
  const [cards, setCards] = useState<string[]>([]);
  const [savedName, setSavedName] = useState<string>();
  const missing = fewestDeckCards - cards.length;
  const task = useTask();
  const original = collection.decks.find(({ id }) => id === template);

  function startFrom(id: string): void {
    setTemplate(id);
    setCards(templates.find((deck) => deck.id === id)?.cards ?? []);
  }

  async function save(): Promise<void> {
    await finish(client.cards.createDeck({ id: hero, body: { name: name.trim(), cards } }));
  }

  function replace({ id, name: oldName }: StoredDeck): void {
    const body = { name: name.trim() || oldName, cards };
    task.run(() => finish(client.cards.replaceDeck({ id, body })));
  }

  async function finish(change: Promise<StoredDeck | undefined>): Promise<void> {
    const deck = await change;
    await onSaved();
    setSavedName(deck?.name);
    setName('');
    startFrom('');
  }

  return (
    <div class="builder">
      <Panel
        title="A new deck"
        aside={
          <Badge tone={missing > 0 ? undefined : 'accent'}>{counted(cards.length, 'card')}</Badge>
        }
      >
        <Form action="Save deck" icon="check" isIncomplete={missing > 0} onSubmit={save}>
          <TextField label="Deck's name" value={name} onChange={setName} />
          <SelectField
            label="Start from"
            options={templates}
            value={template}
            onChange={startFrom}
          />
          <ManaCurve catalog={catalog} cards={cards} />
          <small>
            {fewestDeckCards} to {mostDeckCards} cards, with at most {mostCopies} copies of each.
            {missing > 0 && ` Add ${missing} more.`}
          </small>
        </Form>
        {original && (
          <div class="row">
            <Button isOff={missing > 0 || task.isBusy} onClick={() => replace(original)}>
              Save over {original.name}
            </Button>
            <ConfirmButton
              key={original.id}
              action="Remove that deck"
              onConfirm={() => task.run(() => finish(client.cards.removeDeck({ id: original.id })))}
            />
          </div>
        )}
        <Failure error={task.error} />
        {savedName && cards.length === 0 && <p role="status">{savedName} is ready to play.</p>}
      </Panel>
      <ul class="binder" aria-label="Cards">
        {catalog.cards
          .toSorted((one, other) => one.cost - other.cost)
          .map((card) => {
            const copies = cards.filter((id) => id === card.id).length;
            return (
              <Sleeve
                key={card.id}
                card={card}
                copies={copies}
                isFull={copies >= mostCopies || cards.length >= mostDeckCards}
                onAdd={() => setCards([...cards, card.id])}
                onRemove={() => setCards(cards.toSpliced(cards.indexOf(card.id), 1))}
              />
            );
          })}
      </ul>
    </div>
  );
}

function Sleeve(props: {
  card: Card;
  copies: number;
  isFull: boolean;
  onAdd: () => void;
  onRemove: () => void;
}): VNode {
  const { card, copies, isFull, onAdd, onRemove } = props;
  return (
    <li data-held={copies > 0}>
      <button
        type="button"
        class="pressable"
        aria-label={`Add ${describeCard({ card })}`}
        aria-disabled={isFull}
        data-repeatable
        onClick={() => isFull || onAdd()}
      >
        <CardFace card={card} />
      </button>
      <span class="row">
        <Button
          tone="quiet"
          icon="minus"
          label={`Remove ${card.name}`}
          isOff={copies === 0}
          isRepeatable
          onClick={onRemove}
        />
        <strong>×{copies}</strong>
      </span>
    </li>
  );
}
