/** A mistake of a game's author. Its message holds no secret of a match; its `cause` may. */
export class GameError extends Error {
  override readonly name = 'GameError';
  readonly game: string;
  readonly mistake: string;

  constructor(game: string, mistake: string, options?: ErrorOptions) {
    super(`The game ${game} has a mistake: ${mistake}`, options);
    this.game = game;
    this.mistake = mistake;
  }
}
