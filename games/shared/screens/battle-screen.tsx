// A battle that fights itself, a turn at a time or all at once.
import { useEffect, useState, type ReactNode } from 'react';
import type { LiveMatch } from 'turnkeep/client';
import { Button, MatchLayout, useRepeat } from 'turnkeep/ui';
import { Battlefield } from './battlefield.tsx';
import type { BattleScene } from './scene.ts';

interface Advance {
  turns: number;
}

const PAUSES_MS = { paused: null, playing: 650, skipping: 0 };

type Live<Move> = Omit<LiveMatch, 'move' | 'legalMoves'> & {
  legalMoves: Move[];
  move: (move: Move) => void;
};

export function BattleScreen<Move extends Advance>(props: {
  live: Live<Move>;
  scene: BattleScene;
}): ReactNode {
  const { live, scene } = props;
  return (
    <MatchLayout live={live} title={scene.title}>
      <Battlefield scene={scene} controls={<Controls live={live} />} />
    </MatchLayout>
  );
}

function Controls<Move extends Advance>({ live }: { live: Live<Move> }): ReactNode {
  const [pace, setPace] = useState<keyof typeof PAUSES_MS>('paused');
  const moves = live.legalMoves.toSorted((one, other) => one.turns - other.turns);
  const [shortest, longest] = [moves[0], moves.at(-1)];
  const ownMove = pace === 'skipping' ? longest : shortest;

  useRepeat(() => ownMove && live.move(ownMove), ownMove && !live.isBusy ? PAUSES_MS[pace] : null);
  useEffect(() => {
    if (live.refusal !== undefined) setPace('paused');
  }, [live.refusal]);

  if (!shortest) return null;
  const isPaused = pace === 'paused';
  return (
    <>
      <Button
        icon="step"
        isRepeatable
        isDisabled={!isPaused || live.isBusy}
        onClick={() => live.move(shortest)}
      >
        Step
      </Button>
      <Button
        tone="primary"
        icon={isPaused ? 'play' : 'pause'}
        onClick={() => setPace(isPaused ? 'playing' : 'paused')}
      >
        {isPaused ? 'Play' : 'Pause'}
      </Button>
      <Button icon="skip" onClick={() => setPace('skipping')}>
        Skip to the end
      </Button>
    </>
  );
}
