import type { ReactNode } from 'react';
import { usePlayer } from '../react/provider.tsx';
import { useActions } from '../react/use-read.ts';
import { Panel } from '../ui/layout.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { OwnRating } from './own-rating.tsx';

export function RatingsPage(): ReactNode {
  const api = useActions();
  const { player } = usePlayer();
  return (
    <div className="measure">
      <Panel title="Ratings">
        <OwnRating />
        <Paged
          readKey="all-ratings"
          load={(query) => api.getRatings({ query })}
          empty={<Empty icon="crown">Nobody has finished a rated match yet.</Empty>}
        >
          {(ratings) => (
            <Table
              rows={ratings}
              keyOf={(row) => row.player}
              isMarked={(row) => row.player === player?.id}
              columns={[
                { heading: 'Rank', isNarrow: true, cell: ({ rank }) => rank },
                { heading: 'Player', cell: ({ name }) => name },
                { heading: 'Matches', isNarrow: true, cell: ({ matches }) => matches },
                { heading: 'Rating', isNarrow: true, cell: ({ rating }) => rating },
              ]}
            />
          )}
        </Paged>
      </Panel>
    </div>
  );
}
