import type { ComponentChildren, VNode } from 'preact';
import { openMatch } from '../browser/route.ts';
import { useDraft } from '../game/use-draft.ts';
import { SeedField } from '../seating/seed-field.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';

interface SetupFormProps<Setup> {
  action: string;
  /** By name; the form opens on `initial`. */
  examples: Record<string, Setup>;
  initial: Setup;
  start: (setup: Setup, seed: string | undefined) => Promise<{ game: string; id: string }>;
  children: (setup: Setup, change: (changes: Partial<Setup>) => void) => ComponentChildren;
}

/** The form for a new battle, which starts from an example and keeps what the player changes. */
export function SetupForm<Setup>(props: SetupFormProps<Setup>): VNode {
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
      <div class="row" role="group" aria-label="Examples">
        <span class="muted">Start from</span>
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
