import type { ReactNode } from 'react';
import { usePlayer, useRead } from 'turnkeep/react';
import { Empty, Failure, formatNumber, Paged, Panel, Table, useGameLink } from 'turnkeep/ui';
import { useApi, type RankedRun } from './api.ts';

export function Leaderboard({ map }: { map: string }): ReactNode {
  const api = useApi();
  const { player } = usePlayer();
  const linkTo = useGameLink();
  const own = useRead(['own-run', map], () =>
    api.getLeaderboard({ id: map, query: { player: player?.id } }),
  );
  const isOwn = (run: RankedRun): boolean => run.player === player?.id;
  /** The player's own row follows the others, however far down it belongs. */
  const withOwn = (runs: RankedRun[]): RankedRun[] =>
    runs.some(isOwn) ? runs : [...runs, ...(own.value?.items ?? [])];
  return (
    <Panel title="Leaderboard">
      <Paged
        readKey={['leaderboard', map]}
        load={(query) => api.getLeaderboard({ id: map, query })}
        empty={<Empty icon="crown">Nobody has found the way out yet.</Empty>}
      >
        {(runs) => (
          <Table
            rows={withOwn(runs)}
            isMarked={isOwn}
            columns={[
              {
                heading: 'Rank',
                isNarrow: true,
                cell: ({ rank }) => (rank === null ? '1,000+' : formatNumber(rank)),
              },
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
      <Failure error={own.error} />
    </Panel>
  );
}
