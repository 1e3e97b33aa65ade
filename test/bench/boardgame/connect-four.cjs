// Connect Four on boardgame.io, with its search bot. It is given Turnkeep's own rules to call.
process.env.NODE_ENV = 'production';
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

/** Gives a function that searches from a state of the rules, for so many iterations. */
module.exports = function botFor(rules) {
  const enumerate = (G) => rules.legalMoves(G).map((move) => ({ move: 'drop', args: [move] }));
  return async (state, iterations, seed) => {
    const game = ProcessGameConfig({
      disableUndo: true,
      setup: () => state,
      turn: {
        minMoves: 1,
        maxMoves: 1,
        order: { first: () => state.turn, next: ({ ctx }) => 1 - ctx.playOrderPos },
      },
      moves: { drop: ({ G }, move) => rules.apply(G, G.turn, move).state },
      endIf({ G }) {
        const ranks = rules.outcome(G)?.ranks;
        return (
          ranks && (ranks[0] === ranks[1] ? { draw: true } : { winner: String(ranks.indexOf(1)) })
        );
      },
    });
    const bot = new MCTSBot({ game, enumerate, iterations, playoutDepth: 50, seed });
    const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), String(state.turn));
    return action.payload.args[0];
  };
};
