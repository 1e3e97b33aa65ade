import type { ReactNode } from 'react';
import type { Snapshot } from '../../api/store/match-feed.ts';
import { namesOf } from '../../core/engine/names.ts';
import { teammatesOf } from '../../core/engine/outcome.ts';
import { paintOf } from '../art/paint.ts';
import { BotLevelBadge } from '../seating/bot-level.tsx';
import { Badge } from '../ui/badge.tsx';
import { classes } from '../ui/classes.ts';
import { Bank } from './clocks.tsx';
import { describeTeam } from './match-words.ts';

interface SeatStripProps {
  reading: Snapshot<unknown, unknown, unknown>;
  /** For a screen whose views and moves name seats by their numbers. */
  isNumbered: boolean;
}

export function SeatStrip({ reading, isNumbered }: SeatStripProps): ReactNode {
  const { seats, toAct, viewer, teams, timeLeft, window } = reading.match;
  const names = namesOf(seats);
  const mates = viewer === null ? [] : teammatesOf(viewer, teams);
  return (
    <ol className="seat-strip" aria-label="Seats">
      {seats.map(({ player, leftBy }, seat) => {
        const name = names[seat] ?? '';
        const team = teams?.[seat];
        return (
          <li
            key={seat}
            className={classes(toAct.includes(seat) && 'active')}
            style={paintOf(seat)}
          >
            <span className="row tight spread">
              <strong>{name}</strong>
              {timeLeft && <Bank reading={reading} seat={seat} name={name} />}
            </span>
            <span className="row tight">
              {isNumbered && <small>Seat {seat}</small>}
              {team !== undefined && <small>{describeTeam(team)}</small>}
              {mates.includes(seat) && (
                <Badge tone="accent">{seat === viewer ? 'You' : 'Teammate'}</Badge>
              )}
              {toAct.includes(seat) && (
                <Badge tone="gold">{window === undefined ? 'To move' : 'May react'}</Badge>
              )}
              {leftBy && <Badge>{player === null ? 'Out; a bot plays' : 'Out'}</Badge>}
              <BotLevelBadge match={reading.match} seat={seat} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
