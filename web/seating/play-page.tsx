import { useRef, type ReactNode } from 'react';
import { openMatch } from '../browser/route.ts';
import { useGame } from '../game/game.ts';
import { useDraft } from '../game/use-draft.ts';
import { QueuePanel } from '../ratings/queue-panel.tsx';
import { useActions } from '../react/use-read.ts';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { useLoadingWithin } from '../ui/states.tsx';
import { Lobby } from './lobby.tsx';
import { SeatingFields } from './seating-fields.tsx';
import { defaultSeating, fittedTo, startOptionsOf } from './seating.ts';
import { useChoices } from './use-choices.tsx';

/** The ways into a match: start one, be found a rated one, or join one from the lobby. */
export function PlayPage(): ReactNode {
  const { description, screens } = useGame();
  const api = useActions();
  const [draft, setSeating] = useDraft('seating', defaultSeating(description));
  const seating = fittedTo(description, draft);
  const setup = useChoices('Setup')();
  const entryOf = useChoices('Entry');
  const entry = entryOf();
  // A form of the game's own can tell the seats apart. Without one, all get the host's entry.
  const furtherSeats = screens.Entry && seating.against !== 'people' ? seating.seats - 1 : 0;
  const others = Array.from({ length: furtherSeats }, (_, index) => entryOf(index + 1));

  const entryFields = useRef<HTMLDivElement>(null);
  const { isLoading, within } = useLoadingWithin();
  function getEntry(): unknown {
    const inputs = entryFields.current?.querySelectorAll<HTMLInputElement>('input, select') ?? [];
    if ([...inputs].every((input) => input.reportValidity())) return entry.value;
    throw new Error('First fill in what you bring to the match, under "A new match".');
  }

  async function start(): Promise<void> {
    const body = {
      setup: setup.value,
      entry: entry.value,
      entries: others.length > 0 ? others.map(({ value }) => value) : undefined,
      ...startOptionsOf(description, seating),
    };
    openMatch(await api.start({ body }));
  }

  return (
    <div className="columns">
      <Panel title="A new match">
        <Form
          action={seating.against === 'people' ? 'Open a table' : 'Begin the match'}
          icon="play"
          isDisabled={isLoading}
          onSubmit={start}
        >
          {entry.fields && (
            <div ref={entryFields} className="stack tight">
              {within(entry.fields)}
              {description.seats.max > 1 && (
                <small>You also bring this to a match that you join.</small>
              )}
            </div>
          )}
          {others.map(({ fields }) => fields)}
          {setup.fields}
          <SeatingFields value={seating} onChange={setSeating} />
        </Form>
      </Panel>
      {description.seats.max > 1 && (
        <div className="stack">
          {description.rated && <QueuePanel getEntry={getEntry} isDisabled={isLoading} />}
          <Lobby getEntry={getEntry} isDisabled={isLoading} />
        </div>
      )}
    </div>
  );
}
