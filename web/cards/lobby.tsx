import type { VNode } from 'preact';
import type { Listing } from '../../api/match-shapes.ts';
import { formatDuration } from '../lib/format.ts';
import { linkToMatch, openMatch } from '../lib/route.ts';
import { useSession } from '../lib/session.ts';
import { useTask } from '../lib/use-task.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Paged } from '../ui/paged.tsx';
import { Failure } from '../ui/messages.tsx';
import { Empty } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

const REFRESH_MS = 4000;

export function Lobby({ deck }: { deck: string }): VNode {
  const { client, player } = useSession();
  const task = useTask();

  function seatAt({ id, host }: Listing): VNode {
    if (host.player === player?.id) return <a href={linkToMatch('cards', id)}>Your table</a>;
    const join = (): void =>
      task.run(async () => openMatch(await client.cards.join({ id, body: { deck } })));
    return (
      <Button label={`Join ${host.name}`} isOff={task.isBusy} onClick={join}>
        Join
      </Button>
    );
  }

  return (
    <Panel title="Lobby">
      <Failure error={task.error} />
      <Paged
        load={(query) => client.cards.getLobby({ query })}
        refreshMs={REFRESH_MS}
        empty={<Empty icon="cards">Nobody is waiting. Open a table, and it is listed here.</Empty>}
      >
        {(listings) => (
          <Table
            rows={listings}
            keyOf={({ id }) => id}
            columns={[
              {
                heading: 'Host',
                cell: ({ host, hero }) => (hero === host.name ? hero : `${host.name}, as ${hero}`),
              },
              {
                heading: 'A turn',
                isTight: true,
                cell: ({ turnSeconds }) => (turnSeconds ? formatDuration(turnSeconds) : 'No limit'),
              },
              { heading: 'Seat', isTight: true, cell: seatAt },
            ]}
          />
        )}
      </Paged>
    </Panel>
  );
}
