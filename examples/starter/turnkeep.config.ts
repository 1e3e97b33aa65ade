// A path is a file whose default export is a game. A bare name is a built-in one.
export default { games: ['./games/nim.ts'] };
