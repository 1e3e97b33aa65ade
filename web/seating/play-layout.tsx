import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { openMatch } from '../browser/route.ts';
import { useGame, useGameClient, type Entry } from '../game/game.ts';
import { useDraft } from '../game/use-draft.ts';
import { QueuePanel } from '../ratings/queue-panel.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Lobby } from './lobby.tsx';
import { SeatingFields } from './seating-fields.tsx';
import { defaultSeating, fittedTo, startOptionsOf, type Seating } from './seating.ts';

interface PlayLayoutProps {
  /** Also brought to a match from the lobby or the queue. */
  entry: Entry;
  /** The game's own settings, any entries for the further seats, and the fields of both. */
  setupFor: (seating: Seating) => {
    value: unknown;
    entries?: unknown[];
    fields: ComponentChildren;
  };
  /** The button's text for a match that begins at once. */
  action: string;
}

/** The ways into a match: start one, be found a rated one, or join one from the lobby. */
export function PlayLayout({ entry, setupFor, action }: PlayLayoutProps): VNode {
  const { description } = useGame();
  const api = useGameClient();
  const [draft, setSeating] = useDraft('seating', defaultSeating(description));
  const seating = fittedTo(description, draft);
  const setup = setupFor(seating);

  const entryFields = useRef<HTMLDivElement>(null);
  function getEntry(): unknown {
    const inputs = [...(entryFields.current?.querySelectorAll('input') ?? [])];
    if (inputs.every((input) => input.reportValidity())) return entry.value;
    throw new Error('First fill in what you bring to the match, under "A new match".');
  }

  async function start(): Promise<void> {
    const body = {
      setup: setup.value,
      entry: entry.value,
      entries: setup.entries,
      ...startOptionsOf(description, seating),
    };
    openMatch(await api.start({ body }));
  }

  return (
    <div class="columns">
      <Panel title="A new match">
        <Form
          action={seating.against === 'people' ? 'Open a table' : action}
          icon="play"
          onSubmit={start}
        >
          {entry.fields && (
            <div ref={entryFields} class="stack tight">
              {entry.fields}
              {description.seats.max > 1 && (
                <small>You also bring this to a match that you join.</small>
              )}
            </div>
          )}
          {setup.fields}
          <SeatingFields value={seating} onChange={setSeating} />
        </Form>
      </Panel>
      {description.seats.max > 1 && (
        <div class="stack">
          {description.rated && <QueuePanel getEntry={getEntry} />}
          <Lobby getEntry={getEntry} />
        </div>
      )}
    </div>
  );
}
