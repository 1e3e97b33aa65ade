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
  const [chosen, choose] = useDraft('chosen-setup', '');
  const [own, setOwn] = useDraft<Record<string, Setup>>('own-setups', {});
  const [seed, setSeed] = useDraft<string | undefined>('seed', undefined);
  const offers = { ...props.examples, ...own };
  const setup = offers[chosen] ?? props.initial;

  /** A change to an example begins a further setup of the player's own, so that none is lost. */
  function change(changes: Partial<Setup>): void {
    const name = chosen in own ? chosen : ownName(Object.keys(own).length + 1);
    setOwn({ ...own, [name]: { ...setup, ...changes } });
    choose(name);
  }

  const start = async (): Promise<void> => openMatch(await props.start(setup, seed));
  return (
    <Form action={props.action} icon="swords" onSubmit={start}>
      <div className="row" role="group" aria-label="Examples">
        <span className="muted">Start from</span>
        {Object.entries(offers).map(([name, offer]) => (
          <Button
            key={name}
            icon={offer === setup ? 'check' : undefined}
            onClick={() => choose(name)}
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

function ownName(number: number): string {
  return number === 1 ? 'Your own' : `Your own ${number}`;
}
