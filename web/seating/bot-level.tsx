// How well a match's bots play, as it is chosen and as it is shown.
import type { ReactNode } from 'react';
import type { MatchReply } from '../../api/match-shapes.ts';
import type { GameDescription } from '../../api/service.ts';
import type { BotLevel } from '../../core/engine/match.ts';
import { useGame } from '../game/game.ts';
import { titled } from '../text/format.ts';
import { Badge } from '../ui/badge.tsx';
import { SelectField, type Option } from '../ui/fields.tsx';

const OWN_BOT = { id: 'own', name: "The game's own bot" } as const;

interface BotLevelFieldProps {
  /** Undefined leaves it to the game. */
  value: BotLevel | undefined;
  onChange: (level: BotLevel | undefined) => void;
  /** A match that has a level can be given another, but cannot go back to none. */
  isRequired?: boolean;
}

export function BotLevelField({ value, onChange, isRequired }: BotLevelFieldProps): ReactNode {
  const game = useGame().description;
  if (game.botLevels.length === 0) return null;
  const levels = game.botLevels.map((id) => ({ id, name: titled(id) }));
  const options: Option<BotLevel | 'own'>[] =
    game.hasOwnBot && !isRequired ? [OWN_BOT, ...levels] : levels;
  return (
    <SelectField
      label="Bot level"
      options={options}
      value={value ?? defaultLevelOf(game) ?? OWN_BOT.id}
      onChange={(id) => onChange(id === OWN_BOT.id ? undefined : id)}
    />
  );
}

/**
 * The level of the bot in a seat. Nothing for a person's seat, or for the game's own bot.
 *
 * @example
 * <BotLevelBadge match={live.match} seat={1} />
 */
export function BotLevelBadge({ match, seat }: { match: MatchReply; seat: number }): ReactNode {
  const game = useGame().description;
  const level = match.botLevel ?? defaultLevelOf(game);
  return level && match.seats[seat]?.player === null ? <Badge>{titled(level)}</Badge> : null;
}

function defaultLevelOf({ hasOwnBot, botLevels }: GameDescription): BotLevel | undefined {
  return hasOwnBot || botLevels.length === 0 ? undefined : 'medium';
}
