import type { ReactNode } from 'react';
import { allItems } from 'turnkeep/client';
import { useRead } from 'turnkeep/react';
import { ChoiceField, formatCount, Loaded, useDraft, type Choice } from 'turnkeep/ui';
import { toldApart } from '../../shared/screens/namesakes.ts';
import { useApi, type Hero } from './api.ts';
import { HeroSheet } from './hero-sheet.tsx';
import { Ladder } from './ladder.tsx';
import { Ledger } from './ledger.tsx';
import { NewHero } from './new-hero.tsx';
import { Portrait } from './portrait.tsx';

export function HeroesPage(): ReactNode {
  const api = useApi();
  const [chosen, choose] = useDraft('hero', '');
  const loading = useRead('heroes', () =>
    Promise.all([api.catalog(), allItems((cursor) => api.listHeroes({ query: { cursor } }))]),
  );

  return (
    <Loaded from={loading}>
      {([catalog, stored]) => {
        const heroes = toldApart(stored);
        const hero = heroes.find(({ id }) => id === chosen) ?? heroes[0];
        // Points that were placed are spent once the stats change, even if no reply said so.
        const sheetKey = JSON.stringify([hero?.id, hero?.stats]);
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
            <div className="columns">
              <div className="stack">
                {hero && <HeroSheet key={sheetKey} catalog={catalog} hero={hero} />}
                <NewHero key="new" catalog={catalog} onCreated={({ id }) => choose(id)} />
              </div>
              <div className="stack">
                <Ladder challenger={hero} own={stored} />
                {hero && <Ledger hero={hero} />}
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
