import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { ApiError } from 'turnkeep/client';
import { useTask } from 'turnkeep/react';
import {
  Button,
  ConfirmButton,
  Failure,
  formatCount,
  Panel,
  SelectField,
  Success,
  TextField,
} from 'turnkeep/ui';
import { useApi, type StoredDeck } from './api.ts';
import { CardPicker } from './card-picker.tsx';
import { playableDecks, type Collection } from './collection.ts';
import { ManaCurve } from './mana-curve.tsx';
import { NO_TEMPLATE, useDeckDraft } from './use-deck-draft.ts';

interface DeckBuilderProps {
  collection: Collection;
  hero: string;
}

export function DeckBuilder({ collection, hero }: DeckBuilderProps): ReactNode {
  const api = useApi();
  const { catalog } = collection;
  const { fewestDeckCards, mostDeckCards, mostCopies } = catalog.limits;
  const templates = [NO_TEMPLATE, ...playableDecks(collection)];
  const draft = useDeckDraft(templates);
  const { cards } = draft;
  const name = draft.name.trim();
  const missing = fewestDeckCards - cards.length;
  const original = collection.decks.find(({ id }) => id === draft.template);
  const setAside = templates.filter(({ id }) => id !== draft.template && draft.isChanged(id));
  const task = useTask();
  const [success, setSuccess] = useState<string>();
  const isDisabled = missing > 0 || task.isBusy;

  /** `change` gives the message to show once it has succeeded. */
  function commit(change: () => Promise<string>): void {
    task.run(async () => {
      setSuccess(undefined);
      const words = await change();
      draft.finish();
      setSuccess(words);
    });
  }

  async function create(): Promise<string> {
    return savedMessage(await api.createDeck({ id: hero, body: { name, cards } }));
  }

  async function replace({ id, name: oldName }: StoredDeck): Promise<string> {
    return savedMessage(await api.replaceDeck({ id, body: { name: name || oldName, cards } }));
  }

  async function remove(deck: StoredDeck): Promise<string> {
    // Another device may have removed it first.
    await api.removeDeck({ id: deck.id }).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'not-found')) throw error;
    });
    return `${deck.name} is removed.`;
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    commit(create);
  }

  return (
    <form className="builder" onSubmit={submit} onInput={() => setSuccess(undefined)}>
      <Panel title="A new deck">
        <TextField label="Deck's name" value={draft.name} onChange={draft.rename} />
        <SelectField
          label="Start from"
          hint={
            setAside.length > 0
              ? `Your unsaved cards are kept under ${setAside.map((deck) => deck.name).join(', ')}.`
              : undefined
          }
          options={templates}
          value={draft.template}
          onChange={draft.startFrom}
        />
        <ManaCurve catalog={catalog} cards={cards} />
        <small>
          {fewestDeckCards} to {mostDeckCards} cards, with at most {mostCopies} copies of each.
        </small>
        <div className="row tight deck-actions">
          {draft.isChanged(draft.template) && (
            <ConfirmButton action="Discard changes" resetKey={cards} onConfirm={draft.discard} />
          )}
          {original && (
            <ConfirmButton
              action="Remove that deck"
              resetKey={original.id}
              onConfirm={() => commit(() => remove(original))}
            />
          )}
        </div>
      </Panel>
      <div className="stack">
        <div className="framed deck-bar stack tight">
          <div className="row">
            <p aria-live="polite">
              <strong>{formatCount(cards.length, 'card')}</strong>{' '}
              {missing > 0 && <small>Add {missing} more</small>}
              {cards.length >= mostDeckCards && <small>Full</small>}
            </p>
            <Button tone="primary" icon="check" isDisabled={isDisabled}>
              Save deck
            </Button>
            {original && (
              <Button isDisabled={isDisabled} onClick={() => commit(() => replace(original))}>
                Save over {original.name}
              </Button>
            )}
          </div>
          <Failure error={task.error} />
          {success && <Success>{success}</Success>}
        </div>
        <CardPicker
          catalog={catalog}
          cards={cards}
          onChange={(next) => {
            setSuccess(undefined);
            draft.setCards(next);
          }}
        />
      </div>
    </form>
  );
}

function savedMessage({ name }: StoredDeck): string {
  return `${name} is ready to play.`;
}
