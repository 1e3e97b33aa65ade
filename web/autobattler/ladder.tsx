import type { VNode } from 'preact';
import { openMatch } from '../browser/route.ts';
import { useTask } from '../hooks/use-task.ts';
import { useClient } from '../session/session.ts';
import { formatNumber, titled } from '../text/format.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { Portrait } from './portrait.tsx';
import type { Hero } from './types.ts';

export function Ladder({ challenger }: { challenger: Hero | undefined }): VNode {
  const { autobattler } = useClient();
  const task = useTask();

  function challengeButton({ id: opponent, name }: Hero): VNode | null {
    if (!challenger || challenger.id === opponent) return null;
    const setup = { hero: challenger.id, opponent };
    const fight = (): void =>
      task.run(async () => openMatch(await autobattler.start({ body: { setup } })));
    return (
      <Button icon="swords" label={`Fight ${name}`} isDisabled={task.isBusy} onClick={fight}>
        <span class="wide-only">Fight</span>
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
        load={(query) => autobattler.getLadder({ query })}
        empty={<Empty icon="shield">No heroes yet. Yours can be the first.</Empty>}
      >
        {(heroes) => (
          <>
            <Table
              rows={heroes}
              keyOf={({ id }) => id}
              isMarked={({ id }) => id === challenger?.id}
              columns={[
                {
                  heading: 'Rank',
                  isNarrow: true,
                  isHiddenOnPhone: true,
                  cell: (_, index) => index + 1,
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

function Nameplate({ hero }: { hero: Hero }): VNode {
  return (
    <span class="nameplate">
      <Portrait of={hero.class} />
      <span>
        <strong>{hero.name}</strong>{' '}
        <small>
          {titled(hero.class)}, level {hero.level}
        </small>
      </span>
    </span>
  );
}
