import type { VNode } from 'preact';
import { linkToMatch } from '../browser/route.ts';
import { useSession } from '../session/session.ts';
import { formatNumber } from '../text/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

export function Leaderboard({ map }: { map: string }): VNode {
  const { client, player } = useSession();
  return (
    <Panel title="Leaderboard">
      <Paged
        key={map}
        load={(query) => client.dungeon.getLeaderboard({ id: map, query })}
        empty={<Empty icon="crown">Nobody has found the way out yet.</Empty>}
      >
        {(runs) => (
          <Table
            rows={runs}
            isMarked={(run) => run.player === player?.id}
            columns={[
              { heading: 'Rank', isNarrow: true, cell: (_, index) => index + 1 },
              {
                heading: 'Player',
                cell: ({ name, match }) => <a href={linkToMatch('dungeon', match)}>{name}</a>,
              },
              { heading: 'Moves', isNarrow: true, cell: ({ moves }) => formatNumber(moves) },
              {
                heading: 'Score',
                isNarrow: true,
                cell: ({ score }) => <b>{formatNumber(score)}</b>,
              },
            ]}
          />
        )}
      </Paged>
    </Panel>
  );
}
