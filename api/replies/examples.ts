// Values that the examples of several replies share.
/** For a route that is the same whichever games are deployed. */
export const GAME = 'nim';
export const ADA = { player: '5f0c8a7e3b1d4c29a6e47d90b2c3f816', name: 'Ada' };
export const GRACE = { player: 'b6e2049d7c1a4f85930d5e8b2a7c6f13', name: 'Grace' };
export const MATCH_ID = 'c41e9b07d2a85f63b7104e8a9d5c2f30';
export const TOKEN_ID = '8a3d61f4e0b7492c9d15c6a2f7e04b58';
export const TIME = '2026-03-14T09:26:53.589Z';
export const SEED = '9b71d224bd62f3785d96d46ad3ea3d73319bfbc2890caadae2dff72519673ca7';
export const COMMITMENT = '9341d0a6bdc9a68faef079da7c3d9a7bff0be060d8c7a99cb3094e09a354917a';
