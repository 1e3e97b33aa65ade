import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { Button } from '../ui/button.tsx';
import { Form, SelectField } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { loadCollection, playableDecks } from './collection.ts';
import type { LiveGame } from './types.ts';

/** A match with a free seat: its host waits here, and anyone else may take the seat. */
export function WaitingRoom({ live }: { live: LiveGame }): VNode {
  const [withdrawal] = live.match.legalMoves;
  if (live.match.yourSeats.length === 0) return <Invitation live={live} />;
  return (
    <Panel title="Waiting for an opponent">
      <Empty icon="hourglass">
        Send this link to a friend. The game begins here as soon as someone joins.
      </Empty>
      <code class="invitation">{location.href}</code>
      {withdrawal && (
        <div>
          <Button icon="cross" isOff={live.isBusy} onClick={() => live.play(withdrawal)}>
            Withdraw
          </Button>
        </div>
      )}
    </Panel>
  );
}

function Invitation({ live }: { live: LiveGame }): VNode {
  const { cards } = useClient();
  const decks = useLoad(async () => playableDecks(await loadCollection(cards)));
  const [chosen, setChosen] = useState<string>();
  const deck = chosen ?? decks.value?.[0]?.id ?? '';

  async function join(): Promise<void> {
    await cards.join({ id: live.match.id, body: { deck } });
    await live.refresh();
  }

  return (
    <Panel title="A seat is free">
      <Loaded from={decks}>
        {(options) => (
          <Form action="Take the seat" icon="cards" onSubmit={join}>
            <SelectField label="Your deck" options={options} value={deck} onChange={setChosen} />
          </Form>
        )}
      </Loaded>
    </Panel>
  );
}
