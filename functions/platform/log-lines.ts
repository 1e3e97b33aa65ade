// What the functions write to the log. The dashboard, the saved queries and `serve` read these.
import type { ChangeType, MatchStatus } from '../../core/engine/match.ts';

export const METRICS = [
  'MatchesStarted',
  'MatchesFinished',
  'Moves',
  'Refusals',
  'Conflicts',
  'Failures',
  'Mishaps',
] as const;

export type MetricName = (typeof METRICS)[number];

/** The only dimension: an id as a dimension would make a billed metric of every match. */
export const METRIC_DIMENSION = 'game';

interface Line {
  /** The action's group: a game, `players`, `live` or `service`. */
  game: string;
  player?: string | undefined;
  requestId: string;
  /** The caller's, as CloudFront reports it. The access log then has only CloudFront's own. */
  viewerAddress?: string | undefined;
  durationMs: number;
}

/** One stored version of a match. */
export interface VersionLine extends Line {
  type: ChangeType;
  match: string;
  version: number;
  status: MatchStatus;
  /** English, as a spectator sees it; sentences are apart by line feeds. */
  narration: string;
  /** If the narration is cut short, the path at which the API gives all of it. */
  rest?: string;
}

export interface Fault {
  error: string;
  /** Present if the rules or the metagame of this game are to blame. An alarm counts such lines. */
  faultyGame?: string;
}

export interface ProblemLine extends Line, Partial<Fault> {
  /** A refusal is the caller's doing, a failure ours or the table's. */
  type: 'refusal' | 'failure';
  action: string;
  match?: string | undefined;
  code: string;
  rule?: string | undefined;
}

/** A request that met other writers, and that no other line reports. */
export interface ConflictLine extends Line {
  type: 'conflict';
  action: string;
}

/** What failed without failing its request: work that is done again later, or that a client can do without. */
export interface MishapLine extends Line, Fault {
  type: 'mishap';
  action: string;
  match?: string | undefined;
  step: 'push' | 'timer' | 'row' | 'search' | 'sweep' | 'rules' | 'settle' | 'rank';
}

export type LogLine = VersionLine | ProblemLine | MishapLine | ConflictLine;
