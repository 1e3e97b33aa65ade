import type { GroupGlossary } from '../glossary.ts';
import { GAME, MATCH_ID, OTHER_ID, PLAYER_ID, TIME } from './examples.ts';
import { progressFields, summaryFields } from './matches.ts';
import { invitationFields } from './seating.ts';

const NAME = 'Some of it must be visible, and it need not be unique.';
const SIGN_UP_CODE = 'Needed only if the deployment asks new players for a code.';
const ID_TOKEN = "An OpenID Connect ID token from one of the deployment's providers.";
const TOKEN = 'Send it as `Authorization: Bearer TOKEN`. The server keeps only its hash.';

export const players: GroupGlossary = {
  about: "Signing up and in, tokens, and the caller's matches in every game.",
  operations: {
    'sign-up': {
      description: 'Makes a player. Keep the token: without it or an identity, the player is lost.',
      body: 'SignUpRequest',
      reply: 'Credentials',
    },
    'list-providers': {
      description: 'The list is empty if the deployment has no sign-in.',
      page: 'Provider',
    },
    'sign-in': {
      description: 'Each sign-in gives a new token. A player keeps the latest 10 of these.',
      body: 'SignInRequest',
      reply: 'Credentials',
    },
    'add-identity': {
      description: 'A player may have 10 identities, and an identity belongs to one player.',
      body: 'IdentityRequest',
      reply: 'Player',
    },
    rename: {
      description: 'A match in which the caller already has a seat keeps the old name.',
      body: 'RenameRequest',
      reply: 'Player',
    },
    'delete-me': {
      description:
        'The name and identities go at once, and tokens stop working within 30 seconds. The player then leaves their unfinished matches, which may forfeit them.',
    },
    'get-me': { description: 'Tokens themselves are never shown again.', reply: 'Player' },
    'list-matches': {
      description: 'Covers every game. With `yourTurn=true` it is an inbox.',
      page: 'MatchRow',
    },
    'list-invitations': {
      description: "To accept one, call its game's `join` route with its `id`.",
      page: 'Invitation',
    },
    'add-token': {
      description: 'A player may hold 20, besides those from signing in.',
      reply: 'NewToken',
    },
    'revoke-token': {
      description: 'A player who has no identity cannot revoke their last token.',
      id: "The token's id, from `GET /v1/players/me`.",
    },
  },
  models: {
    SignUpRequest: {
      about: 'A new player.',
      fields: { name: `What others see. ${NAME}`, signUpCode: SIGN_UP_CODE },
      example: { name: 'Ada' },
    },
    SignInRequest: {
      about: 'Proof of an identity.',
      fields: {
        idToken: ID_TOKEN,
        name: 'Used only if this makes a new player, who is otherwise called Player.',
        signUpCode: SIGN_UP_CODE,
        existingOnly: 'True answers 404 for an identity that has no player, instead of making one.',
      },
      example: { idToken: 'ID_TOKEN', name: 'Ada' },
    },
    IdentityRequest: {
      about: 'An identity to link.',
      fields: { idToken: ID_TOKEN },
      example: { idToken: 'ID_TOKEN' },
    },
    RenameRequest: {
      about: 'A change of name.',
      fields: { name: `The new name. ${NAME}` },
      example: { name: 'Grace' },
    },
    Credentials: {
      about: 'A player, with a token to act as them.',
      fields: { id: "The player's id.", name: "The player's name.", token: TOKEN },
      example: { id: PLAYER_ID, name: 'Ada', token: 'TOKEN' },
    },
    NewToken: {
      about: 'A further token for the caller.',
      fields: { id: 'The id by which it is revoked.', token: TOKEN },
      example: { id: OTHER_ID, token: 'TOKEN' },
    },
    Player: {
      about: 'The caller.',
      fields: {
        id: "The player's id, which others may see.",
        name: "The player's name.",
        createdAt: 'When they signed up.',
        tokens: ['Their tokens that are not revoked.', 'TokenRecord[]'],
        identities: ['The identities with which they can sign in.', 'Identity[]'],
      },
      example: {
        id: PLAYER_ID,
        name: 'Ada',
        createdAt: TIME,
        tokens: [{ id: OTHER_ID, createdAt: TIME, current: true }],
        identities: [],
      },
    },
    TokenRecord: {
      about: 'What is known of a token.',
      fields: {
        id: 'The id by which it is revoked.',
        createdAt: 'When it was made.',
        current: 'Whether this request was sent with it.',
      },
    },
    Identity: {
      about: 'An account at a sign-in provider.',
      fields: { issuer: "The provider's issuer URL.", linkedAt: 'When it was linked.' },
    },
    Provider: {
      about: 'An OpenID Connect provider.',
      fields: {
        issuer: 'Its issuer URL.',
        clientId: 'The client for which an ID token must be issued.',
        label: 'Its name, for a button.',
        tokenOrigin: "The origin of its token endpoint, if that is not the issuer's.",
      },
      example: { issuer: 'https://id.example.com', clientId: 'turnkeep', label: 'Example' },
    },
    MatchRow: {
      about:
        'A match in a list. Only an unfinished one has `version`, `deadline`, `yourSeats` and `toAct`.',
      fields: { ...summaryFields, ...progressFields, title: 'A short label, if the game has one.' },
      example: {
        id: MATCH_ID,
        game: GAME,
        status: 'active',
        createdAt: TIME,
        practice: false,
        seats: [{ player: PLAYER_ID, name: 'Ada' }],
        outcome: null,
        version: 3,
        deadline: null,
        yourSeats: [0],
        toAct: [0],
      },
    },
    Invitation: {
      about: 'A match that waits for the caller.',
      fields: invitationFields,
      fieldExamples: { id: MATCH_ID, game: GAME, createdAt: TIME },
    },
  },
};
