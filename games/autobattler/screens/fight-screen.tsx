// The fight is over when it arrives; this tells it again, blow by blow.
import type { ReactNode } from 'react';
import { Button, MatchLayout, titled } from 'turnkeep/ui';
import { Battlefield } from '../../shared/screens/battlefield.tsx';
import { formatSigned } from '../../shared/screens/format.ts';
import { prefersReducedMotion } from '../../shared/screens/motion.ts';
import { versusTitle, type BattleScene, type Combatant } from '../../shared/screens/scene.ts';
import { usePlayback } from '../../shared/screens/use-playback.ts';
import type { LiveFight, MatchEvent, View } from './api.ts';
import { LOOKS } from './portrait.tsx';

const BEAT_MS = 800;

export function FightScreen(live: LiveFight): ReactNode {
  const { told, isPlaying, skip, rewind } = usePlayback(live.events, {
    beatMs: BEAT_MS,
    from: 'start',
  });
  const scene = sceneOf(live.view, told);
  const controls = !prefersReducedMotion() && (
    <Button icon={isPlaying ? 'skip' : 'play'} onClick={isPlaying ? skip : rewind}>
      {isPlaying ? 'Skip to the end' : 'Watch again'}
    </Button>
  );
  return (
    <MatchLayout live={live} title={scene.title} told={told}>
      <Battlefield scene={scene} controls={controls} />
    </MatchLayout>
  );
}

function sceneOf({ heroes }: View, told: MatchEvent[]): BattleScene {
  const blows = told.filter((event) => 'attacker' in event);
  const landed = told.filter((event) => event.type === 'blow-struck');
  const last = told.at(-1);
  const blow = last && 'attacker' in last ? last : undefined;
  const callout = blow && (blow.type === 'blow-dodged' ? 'Dodged' : formatSigned(-blow.damage));
  const lifeOf = (side: number): number | undefined =>
    landed.findLast(({ attacker }) => attacker !== side)?.lifeLeft;
  return {
    title: versusTitle(heroes),
    landscape: 'peaks',
    caption: blows.length === 0 ? 'The heroes take their places' : `Blow ${blows.length}`,
    beat: told.length,
    next: null,
    ruler: 'none',
    combatants: heroes.map((hero, side) => ({
      name: hero.name,
      summary: `${titled(hero.class)}, level ${hero.level}`,
      look: LOOKS[hero.class],
      position: side * 1.5,
      // The narration stops at 0 too.
      life: Math.max(0, lifeOf(side) ?? hero.startingLife),
      fullLife: hero.startingLife,
      status: rewardOf(side, told),
      hasJustStruck: blow?.attacker === side,
      callout: blow?.attacker === side ? undefined : callout,
    })),
  };
}

function rewardOf(side: number, told: MatchEvent[]): Combatant['status'] {
  const spoils = told.find((event) => event.type === 'fight-won');
  if (spoils?.winner !== side) return undefined;
  const promotion = told.find((event) => event.type === 'level-gained');
  const gains = `${formatSigned(spoils.gold)} gold, ${formatSigned(spoils.exp)} exp`;
  return {
    icon: 'crown',
    tone: 'gold',
    text: promotion ? `${gains}, level ${promotion.level}` : gains,
  };
}
