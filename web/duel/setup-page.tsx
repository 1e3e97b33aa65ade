import type { VNode } from 'preact';
import courtyard from '../../games/duel/examples/courtyard.json' with { type: 'json' };
import fistfight from '../../games/duel/examples/fistfight.json' with { type: 'json' };
import rooftop from '../../games/duel/examples/rooftop.json' with { type: 'json' };
import { SetupForm } from '../battle/setup-form.tsx';
import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';
import { NumberField, SelectField } from '../ui/fields.tsx';
import { Loaded } from '../ui/states.tsx';
import { setupOf, type Draft } from './draft.ts';
import { FighterFields } from './fighter-fields.tsx';
import type { Catalog, Setup } from './types.ts';

// An imported file's ids are typed as any string.
const EXAMPLES = {
  Courtyard: courtyard as Setup,
  Rooftop: rooftop as Setup,
  Fistfight: fistfight as Setup,
};

export function SetupPage(): VNode {
  const { duel } = useClient();
  return (
    <Loaded from={useLoad(() => duel.catalog())}>
      {(catalog) => (
        <SetupForm<Draft>
          action="Begin the duel"
          examples={EXAMPLES}
          initial={EXAMPLES.Courtyard}
          start={(draft, seed) => duel.start({ body: { setup: setupOf(draft, catalog), seed } })}
        >
          {(setup, change) => (
            <>
              <div class="columns">
                {setup.fighters.map((fighter, side) => (
                  <FighterFields
                    key={side}
                    catalog={catalog}
                    side={side}
                    draft={fighter}
                    onChange={(next) => change({ fighters: setup.fighters.with(side, next) })}
                  />
                ))}
              </div>
              <ArenaFields catalog={catalog} setup={setup} change={change} />
            </>
          )}
        </SetupForm>
      )}
    </Loaded>
  );
}

function ArenaFields(props: {
  catalog: Catalog;
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}): VNode {
  const { catalog, setup, change } = props;
  const { distance = catalog.defaults.distance ?? NaN } = setup;
  const arenas = catalog.arenas.map(({ id, name, homeOf }) => ({
    id,
    name: `${name}, home of the ${homeOf.join(' and ')}`,
  }));
  return (
    <div class="panel columns">
      <SelectField<string>
        label="Arena"
        hint="A fighter's skill is stronger at home."
        options={[{ id: '', name: 'Neutral ground' }, ...arenas]}
        value={setup.arena ?? ''}
        onChange={(id) => change({ arena: (id || undefined) as Setup['arena'] })}
      />
      <NumberField
        label="Distance"
        hint="Steps between the two at the start."
        range={catalog.limits.distance}
        value={distance}
        onChange={(distance) => change({ distance })}
      />
    </div>
  );
}
