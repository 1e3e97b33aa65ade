import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Listing } from '../../api/match-shapes.ts';
import { linkToMatch, openMatch } from '../browser/route.ts';
import { useGame, useGameClient } from '../game/game.ts';
import { useRedraw } from '../hooks/use-redraw.ts';
import { useTask } from '../hooks/use-task.ts';
import { useSession } from '../session/session.ts';
import { formatCount } from '../text/format.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Failure } from '../ui/messages.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { describeBank, describeTimer } from './seating.ts';

const REFRESH_MS = 4000;

export function Lobby({ getEntry }: { getEntry: () => unknown }): VNode {
  const api = useGameClient();
  return (
    <Panel title="Lobby">
      <Paged load={(query) => api.getLobby({ query })} refreshMs={REFRESH_MS}>
        {(listings) => <Listings listings={listings} getEntry={getEntry} />}
      </Paged>
    </Panel>
  );
}

function Listings({ listings, getEntry }: { listings: Listing[]; getEntry: () => unknown }): VNode {
  const { player } = useSession();
  const game = useGame();
  const api = useGameClient();
  const task = useTask();
  const { rows, clearGone } = useSteadyRows(listings);
  const isOpen = ({ id }: Listing): boolean => listings.some((listing) => listing.id === id);

  function seatAt(listing: Listing): VNode {
    const { id, host } = listing;
    const isGone = !isOpen(listing);
    if (!isGone && host.player === player?.id) {
      return (
        <a class="button quiet" href={linkToMatch(game.id, id)}>
          Your table
        </a>
      );
    }
    const join = (): void =>
      task.run(async () => openMatch(await api.join({ id, body: { entry: getEntry() } })));
    // A table that has gone keeps its button, so that the row keeps its height and the focus.
    return (
      <Button
        label={isGone ? undefined : `Join ${host.name}`}
        isDisabled={isGone || task.isBusy}
        onClick={join}
      >
        {isGone ? 'Gone' : 'Join'}
      </Button>
    );
  }

  if (rows.length === 0) {
    return <Empty icon="door">Nobody is waiting. Open a table, and it is listed here.</Empty>;
  }
  return (
    <>
      <Table
        rows={rows}
        keyOf={({ id }) => id}
        columns={[
          { heading: 'Host', cell: (listing) => <Host listing={listing} /> },
          {
            heading: 'A turn',
            isNarrow: true,
            cell: ({ turnSeconds }) => describeTimer(turnSeconds),
          },
          { heading: 'Seat', isNarrow: true, cell: seatAt },
        ]}
      />
      <Failure error={task.error} />
      {!rows.every(isOpen) && (
        <Button tone="quiet" onClick={clearGone}>
          Clear the tables that have gone
        </Button>
      )}
    </>
  );
}

function Host({ listing }: { listing: Listing }): VNode {
  const { host, freeSeats, setup, timeBank } = listing;
  const { description, describeHost, describeSetup } = useGame();
  const terms = [
    description.seats.max > 2 && `${formatCount(freeSeats, 'seat')} free`,
    timeBank && `Chess clock: ${describeBank(timeBank)}`,
    setup !== null && describeSetup?.(setup),
  ];
  return (
    <span class="listing">
      {describeHost?.(listing) ?? host.name}
      <small>{terms.filter(Boolean).join(' · ')}</small>
    </span>
  );
}

/** No row moves under the pointer: one that has gone keeps its place, and a new one comes last. */
function useSteadyRows(listings: Listing[]): { rows: Listing[]; clearGone: () => void } {
  const rows = useRef(new Map<string, Listing>());
  const redraw = useRedraw();
  for (const listing of listings) rows.current.set(listing.id, listing);
  function clearGone(): void {
    rows.current.clear();
    redraw();
  }
  return { rows: [...rows.current.values()], clearGone };
}
