// What the duel's and the skirmish's setups have in common.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Figure, paintOf, type Look } from '../art/figure.tsx';
import { openMatch } from '../lib/route.ts';
import { SeedField } from '../match/seed-field.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';

interface SetupFormProps<Setup> {
  action: string;
  /** By name; the form opens on `initial`. */
  examples: Record<string, Setup>;
  initial: Setup;
  start: (request: {
    body: { setup: Setup; seed: string | undefined };
  }) => Promise<{ game: string; id: string }>;
  children: (setup: Setup, change: (changes: Partial<Setup>) => void) => ComponentChildren;
}

export function SetupForm<Setup>(props: SetupFormProps<Setup>): VNode {
  const [setup, setSetup] = useState(props.initial);
  const [seed, setSeed] = useState<string>();
  const start = async (): Promise<void> => openMatch(await props.start({ body: { setup, seed } }));
  return (
    <Form action={props.action} icon="swords" onSubmit={start}>
      <div class="row" role="group" aria-label="Examples">
        <span class="muted">Start from</span>
        {Object.entries(props.examples).map(([name, example]) => (
          <Button
            key={name}
            icon={example === setup ? 'check' : undefined}
            onClick={() => setSetup(example)}
          >
            {name}
          </Button>
        ))}
      </div>
      {props.children(setup, (changes) => setSetup({ ...setup, ...changes }))}
      <SeedField value={seed} onChange={setSeed} />
    </Form>
  );
}

export function FighterFrame(props: {
  side: number;
  look: Look;
  children: ComponentChildren;
}): VNode {
  return (
    <div
      class="panel fighter-form"
      role="group"
      aria-label={`Fighter ${props.side + 1}`}
      style={paintOf(props.side)}
    >
      <Figure look={props.look} />
      <div class="stack">{props.children}</div>
    </div>
  );
}
