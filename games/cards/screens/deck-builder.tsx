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
  useDraft,
} from 'turnkeep/ui';
import { useApi, type StoredDeck } from './api.ts';
import { CardPicker } from './card-picker.tsx';
import { ownDecks, playableDecks, type Collection } from './collection.ts';
import { ManaCurve } from './mana-curve.tsx';
import { useDeckChanges, useNewDeck, type NewDeckDraft } from './use-deck-draft.ts';

interface DeckBuilderProps {
  collection: Collection;
  hero: string;
}

const NEW_DECK = { id: '', name: 'A new deck' };

/** It makes a new deck or changes a stored one, and its one button to save does only that. */
export function DeckBuilder({ collection, hero }: DeckBuilderProps): ReactNode {
  const api = useApi();
  const { catalog } = collection;
  const { fewestDeckCards, mostDeckCards, mostCopies } = catalog.limits;
  const [chosen, choose] = useDraft('edited-deck', NEW_DECK.id);
  const edited = collection.decks.find(({ id }) => id === chosen);
  const newDeck = useNewDeck(playableDecks(collection));
  const draft = useDeckChanges(edited) ?? newDeck;
  const { cards } = draft;
  const missing = fewestDeckCards - cards.length;
  const task = useTask();
  const [success, setSuccess] = useState<string>();

  /** `change` gives the message to show once it has succeeded. */
  function commit(change: () => Promise<string>): void {
    task.run(async () => {
      setSuccess(undefined);
      const words = await change();
      draft.finish();
      setSuccess(words);
    });
  }

  async function save(): Promise<string> {
    const body = { name: draft.name.trim(), cards };
    const { name } = await (edited
      ? api.replaceDeck({ id: edited.id, body })
      : api.createDeck({ id: hero, body }));
    return `${name} is ready to play.`;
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
    commit(save);
  }

  return (
    <form className="builder" onSubmit={submit} onInput={() => setSuccess(undefined)}>
      <Panel title={edited ? `Changing ${edited.name}` : NEW_DECK.name}>
        {collection.decks.length > 0 && (
          <SelectField
            label="Work on"
            options={[NEW_DECK, ...ownDecks(collection)]}
            value={(edited ?? NEW_DECK).id}
            onChange={choose}
          />
        )}
        <TextField label="Deck's name" value={draft.name} onChange={draft.rename} />
        {!edited && <TemplateField draft={newDeck} />}
        <ManaCurve catalog={catalog} cards={cards} />
        <small>
          {fewestDeckCards} to {mostDeckCards} cards, with at most {mostCopies} copies of each.
        </small>
        <div className="row tight deck-actions">
          {draft.isChanged && (
            <ConfirmButton action="Discard changes" resetKey={cards} onConfirm={draft.discard} />
          )}
          {edited && (
            <ConfirmButton
              action="Remove this deck"
              resetKey={edited.id}
              onConfirm={() => commit(() => remove(edited))}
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
            <Button tone="primary" icon="check" isDisabled={missing > 0 || task.isBusy}>
              {edited ? 'Save changes' : 'Save deck'}
            </Button>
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

function TemplateField({ draft }: { draft: NewDeckDraft }): ReactNode {
  const setAside = draft.setAside.map(({ name }) => name).join(', ');
  return (
    <SelectField
      label="Start from a copy of"
      hint={setAside ? `Your unsaved cards are kept under ${setAside}.` : undefined}
      options={draft.templates}
      value={draft.template}
      onChange={draft.startFrom}
    />
  );
}
