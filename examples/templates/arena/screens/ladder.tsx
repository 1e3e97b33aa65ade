import { Empty, Paged, Panel, Table } from 'turnkeep/ui';
import { useArena } from './api.ts';

export function Ladder() {
  const arena = useArena();
  return (
    <Panel title="Most wins">
      <Paged
        readKey="ladder"
        load={(query) => arena.getLadder({ query })}
        empty={<Empty icon="crown">Nobody has won yet.</Empty>}
      >
        {(rows) => (
          <Table
            rows={rows}
            columns={[
              { heading: 'Rank', isNarrow: true, cell: ({ rank }) => rank },
              { heading: 'Player', cell: ({ name }) => name },
              { heading: 'Wins', isNarrow: true, cell: ({ score }) => score },
            ]}
          />
        )}
      </Paged>
    </Panel>
  );
}
