import type { ReactNode } from 'react';
import { Empty, Paged, Panel, Table, titled, useGameLink } from 'turnkeep/ui';
import { formatSigned } from '../../shared/screens/format.ts';
import { namerOf } from '../../shared/screens/namesakes.ts';
import { useApi, type Hero, type LedgerLine } from './api.ts';

export function Ledger({ hero }: { hero: Hero }): ReactNode {
  const api = useApi();
  return (
    <Panel title="Past fights">
      <Paged
        readKey={['ledger', hero.id]}
        load={(query) => api.getLedger({ id: hero.id, query })}
        empty={<Empty icon="coin">{hero.name} has not fought yet.</Empty>}
      >
        {(lines) => <Lines lines={lines} />}
      </Paged>
    </Panel>
  );
}

function Lines({ lines }: { lines: LedgerLine[] }): ReactNode {
  const linkTo = useGameLink();
  const nameOf = namerOf(lines.flatMap((line) => (line.kind === 'fight' ? line.opponent : [])));
  return (
    <Table
      rows={lines}
      columns={[
        {
          heading: 'Against',
          cell: (line) =>
            line.kind === 'fight' ? (
              <a href={linkTo('matches', line.match)}>{nameOf(line.opponent)}</a>
            ) : (
              'Nobody'
            ),
        },
        {
          heading: 'Result',
          isNarrow: true,
          cell: (line) => titled(line.kind === 'fight' ? line.result : line.kind),
        },
        { heading: 'Gold', isNarrow: true, cell: ({ goldChange }) => formatSigned(goldChange) },
        { heading: 'Exp', isNarrow: true, cell: ({ expChange }) => formatSigned(expChange) },
      ]}
    />
  );
}
