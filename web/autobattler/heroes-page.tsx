import type { VNode } from 'preact';
import { allItems } from '../../api/client.ts';
import { useLoad } from '../hooks/use-load.ts';
import { isText, useStored } from '../hooks/use-stored.ts';
import { useClient } from '../session/session.ts';
import { formatCount } from '../text/format.ts';
import { ChoiceField, type Choice } from '../ui/fields.tsx';
import { Loaded } from '../ui/states.tsx';
import { HeroSheet } from './hero-sheet.tsx';
import { Ladder } from './ladder.tsx';
import { Ledger } from './ledger.tsx';
import { NewHero } from './new-hero.tsx';
import { Portrait } from './portrait.tsx';
import type { Hero } from './types.ts';

export function HeroesPage(): VNode {
  const { autobattler } = useClient();
  const [chosen, choose] = useStored('autobattler.hero', isText);
  const loading = useLoad(() =>
    Promise.all([
      autobattler.catalog(),
      allItems((cursor) => autobattler.listHeroes({ query: { cursor } })),
    ]),
  );

  async function chooseCreated({ id }: Hero): Promise<void> {
    await loading.reload();
    choose(id);
  }

  return (
    <Loaded from={loading}>
      {([catalog, heroes]) => {
        const hero = heroes.find(({ id }) => id === chosen) ?? heroes[0];
        return (
          <>
            {hero && (
              <ChoiceField
                label="Your heroes"
                choices={heroes.map(choiceOf)}
                value={hero.id}
                onChange={choose}
              />
            )}
            <div class="columns">
              <div class="stack">
                {hero && (
                  <HeroSheet
                    key={hero.id}
                    catalog={catalog}
                    hero={hero}
                    onChanged={loading.reload}
                  />
                )}
                <NewHero key="new" catalog={catalog} onCreated={chooseCreated} />
              </div>
              <div class="stack">
                <Ladder key={heroes.length} challenger={hero} />
                {hero && <Ledger key={`${hero.id} ${hero.gold}`} hero={hero} />}
              </div>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function choiceOf({ id, name, class: classId, level, points }: Hero): Choice {
  const unspent = points > 0 ? `, ${formatCount(points, 'point')}` : '';
  return { id, name, art: <Portrait of={classId} />, note: `Level ${level}${unspent}` };
}
