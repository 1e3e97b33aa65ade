/** Rooms in rows of `width`, each joined to all its neighbours, with the exit in the far corner. */
export function gridMap(
  roomCount,
  { width = Math.ceil(Math.sqrt(roomCount)), idOf = String } = {},
) {
  const rooms = Array.from({ length: roomCount }, (_, index) => ({
    id: idOf(index),
    doors: [...((index + 1) % width ? [index + 1] : []), index + width]
      .filter((other) => other < roomCount)
      .map((other) => idOf(other)),
    ...(index % 3 === 1 && { monster: 'goblin' }),
    ...(index % 3 === 2 && { chest: 'common' }),
  }));
  return { start: idOf(0), exit: idOf(roomCount - 1), rooms };
}

/** The numbers of a grid's rooms, row by row and turning at each end, from the second room on. */
export function snakeThrough(width, steps) {
  return Array.from({ length: steps }, (_, step) => {
    const [row, column] = [Math.floor((step + 1) / width), (step + 1) % width];
    return row * width + (row % 2 === 0 ? column : width - 1 - column);
  });
}

/** A start with four doors, behind one of which lies the exit. */
export const CROSSROADS = {
  start: 'middle',
  exit: 'out',
  rooms: [
    { id: 'middle', doors: ['north', 'east', 'south', 'west'] },
    { id: 'north', chest: 'rare', doors: ['out'] },
    { id: 'east', monster: 'orc' },
    { id: 'south', chest: 'common' },
    { id: 'west', monster: 'rat' },
    { id: 'out' },
  ],
};

export const go = (room) => ({ type: 'go', room });
