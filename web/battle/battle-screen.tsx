// A battle that fights itself, a turn at a time or all at once.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useRepeat } from '../hooks/use-repeat.ts';
import { MatchLayout } from '../match/match-layout.tsx';
import type { Line } from '../match/narration.tsx';
import type { LiveMatch } from '../match/use-match.ts';
import { Button } from '../ui/button.tsx';
import { Battlefield } from './battlefield.tsx';
import type { BattleScene } from './scene.ts';

interface Advance {
  turns: number;
}

const PAUSES_MS = { paused: null, playing: 650, skipping: 0 };

interface BattleScreenProps<View, Move, Event> {
  live: LiveMatch<View, Move, Event>;
  /** The events are those of one version, and may span many turns. */
  sceneOf: (view: View, events: Event[]) => BattleScene;
}

export function BattleScreen<View, Move extends Advance, Event extends Line>(
  props: BattleScreenProps<View, Move, Event>,
): VNode | null {
  const { live, sceneOf } = props;
  const { view, events } = live.match;
  if (view === null) return null;
  const scene = sceneOf(view, events);
  return (
    <MatchLayout live={live} title={scene.title}>
      <Battlefield scene={scene} controls={<Controls live={live} />} />
    </MatchLayout>
  );
}

function Controls<Move extends Advance>({
  live,
}: {
  live: LiveMatch<unknown, Move, unknown>;
}): VNode | null {
  const [pace, setPace] = useState<keyof typeof PAUSES_MS>('paused');
  const moves = live.match.legalMoves.toSorted((one, other) => one.turns - other.turns);
  const [shortest, longest] = [moves[0], moves.at(-1)];
  const ownMove = pace === 'skipping' ? longest : shortest;

  useRepeat(() => ownMove && live.play(ownMove), ownMove && !live.isBusy ? PAUSES_MS[pace] : null);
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
        onClick={() => live.play(shortest)}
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
