import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../art/icon.tsx';
import { formatDuration } from '../lib/format.ts';
import { openMatch } from '../lib/route.ts';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { SeedField } from '../match/seed-field.tsx';
import { CheckField, ChoiceField, Form, SelectField, type Choice } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { loadCollection, playableDecks, type PlayableDeck } from './collection.ts';
import { Lobby } from './lobby.tsx';

type Kind = 'bot' | 'player' | 'hotseat';

const opponents = (): Choice<Kind>[] => [
  { id: 'bot', name: 'The bot', note: 'Answers at once', art: <Icon name="die" /> },
  { id: 'player', name: 'Another player', note: 'By link or lobby', art: <Icon name="link" /> },
  { id: 'hotseat', name: 'Hot seat', note: 'Two at this screen', art: <Icon name="person" /> },
];

const TURN_LIMITS = [
  { id: '', name: 'No limit' },
  ...[30, 120, 600, 86_400].map((seconds) => ({
    id: String(seconds),
    name: formatDuration(seconds),
  })),
];

export function PlayPage(): VNode {
  const { cards } = useClient();
  const decks = useLoad(async () => playableDecks(await loadCollection(cards)));
  return <Loaded from={decks}>{(loaded) => <Tables decks={loaded} />}</Loaded>;
}

function Tables({ decks }: { decks: PlayableDeck[] }): VNode {
  const { cards } = useClient();
  const [deck, setDeck] = useState(decks[0]?.id ?? '');
  const [otherDeck, setOtherDeck] = useState(decks[1]?.id ?? deck);
  const [kind, setKind] = useState<Kind>('bot');
  const [listed, setListed] = useState(true);
  const [turnLimit, setTurnLimit] = useState('');
  const [seed, setSeed] = useState<string>();

  async function start(): Promise<void> {
    const turnSeconds = Number(turnLimit) || undefined;
    const body =
      kind === 'player'
        ? { setup: { deck, opponent: { kind, listed }, turnSeconds } }
        : { setup: { deck, opponent: { kind, deck: otherDeck } }, seed };
    openMatch(await cards.start({ body }));
  }

  return (
    <div class="columns">
      <Panel title="A new game">
        <Form
          action={kind === 'player' ? 'Open a table' : 'Deal the cards'}
          icon="cards"
          onSubmit={start}
        >
          <SelectField label="Your deck" options={decks} value={deck} onChange={setDeck} />
          <ChoiceField label="Opponent" choices={opponents()} value={kind} onChange={setKind} />
          {kind === 'player' ? (
            <>
              <SelectField
                label="Time for a turn"
                hint="After it, the waiting player may claim the win."
                options={TURN_LIMITS}
                value={turnLimit}
                onChange={setTurnLimit}
              />
              <CheckField label="List it in the lobby" value={listed} onChange={setListed} />
            </>
          ) : (
            <>
              <SelectField
                label="Their deck"
                options={decks}
                value={otherDeck}
                onChange={setOtherDeck}
              />
              <SeedField value={seed} onChange={setSeed} />
            </>
          )}
        </Form>
      </Panel>
      <Lobby deck={deck} />
    </div>
  );
}
