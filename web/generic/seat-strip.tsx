import type { VNode } from 'preact';
import type { MatchReply } from '../../api/match-shapes.ts';
import { paintOf } from '../art/paint.ts';
import { Badge } from '../ui/badge.tsx';
import { classes } from '../ui/classes.ts';

/** A seat's number is shown, since views and moves name seats by it. */
export function SeatStrip({
  match,
  names,
}: {
  match: MatchReply;
  names: readonly string[];
}): VNode {
  const { seats, toAct, viewer } = match;
  return (
    <ol class="seat-strip" aria-label="Seats">
      {seats.map(({ player, leftBy }, seat) => (
        <li key={seat} class={classes(toAct.includes(seat) && 'active')} style={paintOf(seat)}>
          <strong>{names[seat]}</strong>
          <span class="row tight">
            <small>Seat {seat}</small>
            {seat === viewer && <Badge tone="accent">You</Badge>}
            {toAct.includes(seat) && <Badge tone="gold">To move</Badge>}
            {leftBy && <Badge>{player === null ? 'Out; a bot plays' : 'Out'}</Badge>}
          </span>
        </li>
      ))}
    </ol>
  );
}
