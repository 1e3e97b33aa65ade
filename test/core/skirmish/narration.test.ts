import { expect, test } from 'vitest';
import { at, BLOCKED_BLOW, blow, exchange, fight } from './fight.ts';

const lastLines = ({ lines }) => [lines('en').at(-1), lines('ru').at(-1)];

test('a turn is told one event a line, in English and in Russian', () => {
  const warrior = at(0, 'warrior', { weapon: { id: 'sword', durability: 0 } });
  const { lines } = fight([warrior, at(2, 'mage', { life: 3 })], { rolls: blow({ force: 0.321 }) });
  expect(lines('en')).toEqual([
    'Round 1.',
    'Ada drops the broken sword and fights on with the knife.',
    'Ada the warrior turns on Bo the mage.',
    'Ada moves from 0 to 2.',
    'Ada attacks Bo with the knife for 9.6 damage.',
    'Bo is thrown to 3 by a blow of double force.',
    'Bo takes 6.4 damage (ward) and has 0 life and 88 mana left.',
    'Bo falls.',
    'Ada the warrior is the last one standing.',
  ]);
  expect(lines('ru')).toEqual([
    'Раунд 1.',
    'Воин Ada меняет сломанное оружие: Меч → Нож.',
    'Воин Ada выбирает противника: Маг Bo.',
    'Воин Ada переходит с клетки 0 на клетку 2.',
    'Воин Ada атакует (Нож), цель — Маг Bo: сила удара 9,6.',
    'Маг Bo отлетает на клетку 3 от удара двойной силы.',
    'Маг Bo получает урон 6,4 (оберег): жизнь 0, мана 88.',
    'Маг Bo погибает.',
    'Воин Ada побеждает.',
  ]);
});

test.each([
  ['arm', null, 'Bo blocks with the arm.', 'Рука'],
  [
    'long-bow',
    200,
    'Bo blocks with the long bow, which has 194.5 durability left.',
    'Длинный лук, прочность 194,5',
  ],
  ['axe', 1, 'Bo blocks with the axe, now broken.', 'Секира, прочность 0'],
])('a block with the %s tells what is left of it', (id, durability, english, russian) => {
  const blocked = exchange(at(0), at(1, 'player', { weapon: { id, durability } }), BLOCKED_BLOW);
  expect(lastLines(blocked)).toEqual([english, `Игрок Bo блокирует удар (${russian}).`]);
});

test('a dodge, an enemy out of range and a draw each have a line', () => {
  expect(lastLines(exchange(at(0), at(1, 'dwarf'), blow({ dodge: 0.999 })))).toEqual([
    'Bo dodges.',
    'Гном Bo уклоняется.',
  ]);
  expect(lastLines(exchange(at(0, 'archer'), at(9, 'demiurge'), []))).toEqual([
    'Ada cannot reach Bo at distance 9.',
    'Лучник Ada не достаёт до противника: Демиург Bo на расстоянии 9.',
  ]);
  expect(lastLines(fight([at(0), at(9)], { round: 1000, turns: 2 }))).toEqual([
    'The skirmish is a draw.',
    'Ничья.',
  ]);
});

test('a sliver of life is never shown as 0', () => {
  const [english] = lastLines(exchange(at(0), at(1, 'player', { life: 5.501 })));
  expect(english).toBe('Bo takes 5.5 damage and has 0.1 life and 20 mana left.');
});
