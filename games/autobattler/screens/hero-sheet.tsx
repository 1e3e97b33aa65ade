import { useState, type ReactNode } from 'react';
import { sumOf } from 'turnkeep/kit';
import {
  Badge,
  Button,
  Figures,
  Form,
  formatCount,
  formatNumber,
  Panel,
  titled,
} from 'turnkeep/ui';
import { formatSigned } from '../../shared/screens/format.ts';
import { Gauge } from '../../shared/screens/gauge.tsx';
import { useApi, type Catalog, type Hero, type Stat } from './api.ts';
import { Portrait } from './portrait.tsx';

interface HeroSheetProps {
  catalog: Catalog;
  hero: Hero;
}

/** A hero's numbers, and what they would become with the points placed so far. */
export function HeroSheet({ catalog, hero }: HeroSheetProps): ReactNode {
  const api = useApi();
  const [placed, setPlaced] = useState<Partial<Record<Stat, number>>>({});
  const pointsOn = (stat: Stat | undefined): number => (stat && placed[stat]) ?? 0;
  const left = hero.points - sumOf(catalog.stats, (stat) => pointsOn(stat));
  const heroClass = catalog.classes.find(({ id }) => id === hero.class);
  const limits: Partial<Record<Stat, number>> = catalog.limits;

  async function spend(): Promise<void> {
    await api.upgradeHero({ id: hero.id, body: placed });
    setPlaced({});
  }

  const stats = (
    <ul className="stats">
      {catalog.stats.map((stat) => (
        <li key={stat}>
          <span>
            <strong>{titled(stat)}</strong> <small>{effectOf(stat, hero, catalog)}</small>
          </span>
          <Preview value={hero.stats[stat]} gain={pointsOn(stat)} />
          {hero.points > 0 && (
            <>
              <Button
                icon="minus"
                isRepeatable
                label={`Less ${stat}`}
                isDisabled={pointsOn(stat) === 0}
                onClick={() => setPlaced({ ...placed, [stat]: pointsOn(stat) - 1 })}
              />
              <Button
                icon="plus"
                isRepeatable
                label={`More ${stat}`}
                isDisabled={
                  left <= 0 || hero.stats[stat] + pointsOn(stat) >= (limits[stat] ?? Infinity)
                }
                onClick={() => setPlaced({ ...placed, [stat]: pointsOn(stat) + 1 })}
              />
            </>
          )}
        </li>
      ))}
    </ul>
  );

  return (
    <Panel
      title={hero.name}
      aside={
        hero.points > 0 && (
          <Badge icon="spark" tone="accent">
            {formatCount(left, 'point')} to spend
          </Badge>
        )
      }
    >
      <div className="hero-summary">
        <Portrait of={hero.class} />
        <Figures
          of={{
            Level: hero.level,
            Life: (
              <Preview
                value={hero.life}
                gain={pointsOn('endurance') * (heroClass?.lifePerEndurance ?? 0)}
              />
            ),
            Damage: (
              <Preview
                value={hero.damage}
                gain={pointsOn(heroClass?.mainStat) * (heroClass?.damagePerPoint ?? 0)}
              />
            ),
            Gold: formatNumber(hero.gold),
          }}
        />
        <Gauge
          label="Experience"
          value={hero.exp}
          full={hero.nextLevelExp ?? hero.exp}
          tone="plain"
        />
      </div>
      {hero.gold === 0 && (
        <Form
          action={`Claim ${catalog.allowance} gold`}
          icon="coin"
          onSubmit={() => api.claimAllowance({ id: hero.id })}
        >
          <small>A hero needs gold to fight. One who has none gets an allowance, once a day.</small>
        </Form>
      )}
      {hero.points > 0 ? (
        <Form action="Spend points" icon="spark" isDisabled={left === hero.points} onSubmit={spend}>
          {stats}
        </Form>
      ) : (
        <>
          {stats}
          <small>
            Win fights to gain levels: each gives {formatCount(catalog.pointsPerLevel, 'point')}.
          </small>
        </>
      )}
    </Panel>
  );
}

function Preview({ value, gain }: { value: number; gain: number }): ReactNode {
  return (
    <span className="preview">
      {formatNumber(value + gain)} {gain > 0 && <span className="gain">{formatSigned(gain)}</span>}
    </span>
  );
}

function effectOf(stat: Stat, hero: Hero, { classes }: Catalog): string {
  const own = classes.find(({ id }) => id === hero.class);
  const resisted = classes.find(({ mainStat }) => mainStat === stat);
  const effects = [
    stat === own?.mainStat && `${own.damagePerPoint} damage a point`,
    stat === 'endurance' && `${own?.lifePerEndurance} life a point`,
    stat === 'dexterity' && own?.defence === 'dodge' && 'dodges more',
    stat === 'luck' && 'strikes first more often, and harder',
    resisted && `resists ${resisted.id}s`,
  ];
  return titled(effects.filter(Boolean).join(', '));
}
