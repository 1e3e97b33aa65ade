import type { ReactNode } from 'react';
import { Button, Form, openMatch, SeedField, useDraft } from 'turnkeep/ui';

interface SetupFormProps<Setup> {
  action: string;
  /** By name; the form opens on `initial`. */
  examples: Record<string, Setup>;
  initial: Setup;
  start: (setup: Setup, seed: string | undefined) => Promise<{ game: string; id: string }>;
  children: (setup: Setup, change: (changes: Partial<Setup>) => void) => ReactNode;
}

/** The form for a new battle, which starts from an example and keeps what the player changes. */
export function SetupForm<Setup>(props: SetupFormProps<Setup>): ReactNode {
  const [setup, setSetup] = useDraft('setup', props.initial);
  // The last edited setup stays on offer, so that a look at an example does not lose it.
  const [edited, setEdited] = useDraft<Setup | undefined>('edited-setup', undefined);
  const [seed, setSeed] = useDraft<string | undefined>('seed', undefined);
  const offers = { ...props.examples, ...(edited && { 'Your own': edited }) };

  function change(changes: Partial<Setup>): void {
    setSetup({ ...setup, ...changes });
    setEdited({ ...setup, ...changes });
  }

  const start = async (): Promise<void> => openMatch(await props.start(setup, seed));
  return (
    <Form action={props.action} icon="swords" onSubmit={start}>
      <div className="row" role="group" aria-label="Examples">
        <span className="muted">Start from</span>
        {Object.entries(offers).map(([name, offer]) => (
          <Button
            key={name}
            icon={JSON.stringify(offer) === JSON.stringify(setup) ? 'check' : undefined}
            onClick={() => setSetup(offer)}
          >
            {name}
          </Button>
        ))}
      </div>
      {props.children(setup, change)}
      <SeedField value={seed} onChange={setSeed} />
    </Form>
  );
}
