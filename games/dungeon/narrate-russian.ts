// The present tense throughout: the past would need the player's gender.
import type { ShownEvent, DungeonView } from './schemas.ts';

const ARRIVALS = {
  start: 'начинает путь в комнате',
  first: 'входит в комнату',
  again: 'возвращается в комнату',
};

const RARITIES = new Map([
  ['common', 'обычный'],
  ['rare', 'редкий'],
  ['legendary', 'легендарный'],
]);

/** The built-in monsters; an uploaded type keeps the name that its author gave it. */
const MONSTERS = new Map([
  ['rat', 'крыса'],
  ['goblin', 'гоблин'],
  ['orc', 'орк'],
  ['dragon', 'дракон'],
  ['skeleton', 'скелет'],
  ['ghoul', 'упырь'],
  ['wraith', 'призрак'],
  ['lich', 'лич'],
]);

type Forms = readonly [one: string, few: string, many: string];
const POINTS: Forms = ['очко', 'очка', 'очков'];
const MOVES: Forms = ['ход', 'хода', 'ходов'];

export function narrateInRussian(event: ShownEvent, { player }: DungeonView): string {
  switch (event.type) {
    case 'room-entered':
      return `${player} ${ARRIVALS[event.visit]} «${event.room}».`;
    case 'chest-opened': {
      const points = counted(event.points, POINTS);
      const found = event.points < 0 ? `ловушка, ${points}` : points;
      return `${player} открывает ${chestName(event.rarity)}: ${found}.`;
    }
    case 'monster-met':
      return `Нападает ${monsterName(event.monster)} с силой ${event.strength}.`;
    case 'round-fought': {
      const result = event.won ? ' и побеждает' : `, сила монстра падает до ${event.strengthLeft}`;
      return `Раунд ${event.round}: ${player} выбрасывает ${event.roll} против ${event.strength}${result}.`;
    }
    case 'monster-defeated':
      return `Гибнет ${monsterName(event.monster)}, ${player} получает ${counted(event.points, POINTS)}.`;
    case 'exit-reached':
      return `${player} находит выход за ${counted(event.moves, MOVES)}. Итог: ${counted(event.score, POINTS)}.`;
  }
}

function chestName(rarity: string): string {
  const usual = RARITIES.get(rarity);
  return usual ? `${usual} сундук` : `сундук «${rarity}»`;
}

function monsterName(type: string): string {
  return MONSTERS.get(type) ?? type;
}

function counted(count: number, [one, few, many]: Forms): string {
  const lastTwo = Math.abs(count) % 100;
  const last = lastTwo >= 11 && lastTwo <= 14 ? 0 : lastTwo % 10;
  if (last === 1) return `${count} ${one}`;
  return `${count} ${last >= 2 && last <= 4 ? few : many}`;
}
