import type { ReactNode } from 'react';
import { useTask } from 'turnkeep/react';
import {
  Button,
  Empty,
  Failure,
  formatNumber,
  openMatch,
  Paged,
  Panel,
  Table,
  titled,
} from 'turnkeep/ui';
import { namerOf } from '../../shared/screens/namesakes.ts';
import { useApi, type Hero, type RankedHero } from './api.ts';
import { Portrait } from './portrait.tsx';

interface LadderProps {
  challenger: Hero | undefined;
  /** All the player's heroes, whose namesakes may be further down than the ladder shows. */
  own: Hero[];
}

export function Ladder({ challenger, own }: LadderProps): ReactNode {
  const api = useApi();
  const task = useTask();

  function withDistinctNames(heroes: RankedHero[]): RankedHero[] {
    const nameOf = namerOf([...heroes, ...own]);
    return heroes.map((hero) => ({ ...hero, name: nameOf(hero) }));
  }

  function challengeButton({ id: opponent, name }: Hero): ReactNode {
    if (!challenger || challenger.id === opponent) return null;
    const setup = { hero: challenger.id, opponent };
    const fight = (): void => task.run(async () => openMatch(await api.start({ body: { setup } })));
    return (
      <Button icon="swords" label={`Fight ${name}`} isDisabled={task.isBusy} onClick={fight}>
        <span className="wide-only">Fight</span>
      </Button>
    );
  }

  return (
    <Panel
      title="The ladder"
      aside={challenger && <small>Pick an opponent for {challenger.name}</small>}
    >
      <Failure error={task.error} />
      <Paged
        readKey="ladder"
        load={(query) => api.getLadder({ query })}
        empty={<Empty icon="shield">No heroes yet. Yours can be the first.</Empty>}
      >
        {(heroes) => (
          <>
            <Table
              rows={withDistinctNames(heroes)}
              keyOf={({ id }) => id}
              isMarked={({ id }) => id === challenger?.id}
              columns={[
                {
                  heading: 'Rank',
                  isNarrow: true,
                  isHiddenOnPhone: true,
                  cell: ({ rank }) => rank,
                },
                { heading: 'Hero', cell: (hero) => <Nameplate hero={hero} /> },
                { heading: 'Exp', isNarrow: true, cell: ({ exp }) => <b>{formatNumber(exp)}</b> },
                {
                  heading: 'Won–lost',
                  isNarrow: true,
                  isHiddenOnPhone: true,
                  cell: ({ wins, losses }) => `${wins}–${losses}`,
                },
                { heading: 'Gold', isNarrow: true, cell: ({ gold }) => formatNumber(gold) },
                { heading: 'Fight', isNarrow: true, cell: challengeButton },
              ]}
            />
            {heroes.length === 1 && (
              <Empty icon="swords">A fight takes two. Create a second hero to spar with.</Empty>
            )}
          </>
        )}
      </Paged>
    </Panel>
  );
}

function Nameplate({ hero }: { hero: RankedHero }): ReactNode {
  return (
    <span className="nameplate">
      <Portrait of={hero.class} />
      <span>
        <strong>{hero.name}</strong>{' '}
        <small>
          {titled(hero.class)}, level {hero.level}
        </small>
        <small>Played by {hero.ownerName}</small>
      </span>
    </span>
  );
}
