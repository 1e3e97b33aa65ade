import type { ReactNode } from 'react';
import { usePlayer } from 'turnkeep/react';
import { Empty, formatNumber, Paged, Panel, Table, useGameLink } from 'turnkeep/ui';
import { useApi } from './api.ts';

export function Leaderboard({ map }: { map: string }): ReactNode {
  const api = useApi();
  const { player } = usePlayer();
  const linkTo = useGameLink();
  return (
    <Panel title="Leaderboard">
      <Paged
        readKey={['leaderboard', map]}
        load={(query) => api.getLeaderboard({ id: map, query })}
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
                cell: ({ name, match }) => <a href={linkTo('matches', match)}>{name}</a>,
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
