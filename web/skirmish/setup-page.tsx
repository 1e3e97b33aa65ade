import type { VNode } from 'preact';
import giant from '../../games/skirmish/examples/giant.json' with { type: 'json' };
import holdRange from '../../games/skirmish/examples/hold-range.json' with { type: 'json' };
import sixClasses from '../../games/skirmish/examples/six-classes.json' with { type: 'json' };
import { SetupForm } from '../battle/setup-form.tsx';
import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { CheckField } from '../ui/fields.tsx';
import { Loaded } from '../ui/states.tsx';
import { FighterFields } from './fighter-fields.tsx';
import type { Catalog, FighterSetup, Setup } from './types.ts';

// An imported file's ids are typed as any string.
const EXAMPLES = {
  'Six classes': sixClasses as Setup,
  'The giant': giant as Setup,
  'At range': holdRange as Setup,
};

const GAP_TO_NEWCOMER = 3;

export function SetupPage(): VNode {
  const { skirmish } = useClient();
  return (
    <Loaded from={useLoad(() => skirmish.catalog())}>
      {(catalog) => (
        <SetupForm<Setup>
          action="Begin the skirmish"
          examples={EXAMPLES}
          initial={EXAMPLES['Six classes']}
          start={(setup, seed) => skirmish.start({ body: { setup, seed } })}
        >
          {(setup, change) => <FighterList catalog={catalog} setup={setup} change={change} />}
        </SetupForm>
      )}
    </Loaded>
  );
}

function FighterList(props: {
  catalog: Catalog;
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}): VNode {
  const { catalog, setup, change } = props;
  const { fighters } = setup;
  const { min = 0, max = Infinity } = catalog.limits.fighters ?? {};
  const remove = (side: number): void => change({ fighters: fighters.toSpliced(side, 1) });
  const add = (): void => change({ fighters: [...fighters, newcomer(fighters)] });
  return (
    <>
      <div class="columns">
        {fighters.map((fighter, side) => (
          <FighterFields
            key={side}
            catalog={catalog}
            side={side}
            fighter={fighter}
            onChange={(next) => change({ fighters: fighters.with(side, next) })}
            onRemove={fighters.length > min ? () => remove(side) : undefined}
          />
        ))}
      </div>
      <div class="row">
        <Button icon="plus" isDisabled={fighters.length >= max} onClick={add}>
          Add a fighter
        </Button>
        <CheckField
          label="Fighters stop once their enemy is in range"
          value={setup.holdRange ?? false}
          onChange={(holdRange) => change({ holdRange })}
        />
      </div>
    </>
  );
}

function newcomer(others: FighterSetup[]): FighterSetup {
  let number = others.length + 1;
  while (others.some(({ name }) => name === `Fighter ${number}`)) number++;
  const position = Math.max(...others.map(({ position }) => position || 0)) + GAP_TO_NEWCOMER;
  return { name: `Fighter ${number}`, class: 'warrior', position };
}
