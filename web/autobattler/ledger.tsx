import type { VNode } from 'preact';
import { linkToMatch } from '../browser/route.ts';
import { useClient } from '../session/session.ts';
import { formatSigned, titled } from '../text/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import type { Hero } from './types.ts';

export function Ledger({ hero }: { hero: Hero }): VNode {
  const { autobattler } = useClient();
  return (
    <Panel title="Past fights">
      <Paged
        load={(query) => autobattler.getLedger({ id: hero.id, query })}
        empty={<Empty icon="coin">{hero.name} has not fought yet.</Empty>}
      >
        {(lines) => (
          <Table
            rows={lines}
            columns={[
              {
                heading: 'Against',
                cell: (line) =>
                  line.kind === 'fight' ? (
                    <a href={linkToMatch('autobattler', line.match)}>{line.opponent.name}</a>
                  ) : (
                    'Nobody'
                  ),
              },
              {
                heading: 'Result',
                isNarrow: true,
                cell: (line) => titled(line.kind === 'fight' ? line.result : line.kind),
              },
              {
                heading: 'Gold',
                isNarrow: true,
                cell: ({ goldChange }) => formatSigned(goldChange),
              },
              { heading: 'Exp', isNarrow: true, cell: ({ expChange }) => formatSigned(expChange) },
            ]}
          />
        )}
      </Paged>
    </Panel>
  );
}
