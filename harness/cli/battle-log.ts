import type { LogLine } from '../../functions/platform/log-lines.ts';

const MISHAPS: Record<string, string> = {
  rules: "could not run a match's rules",
  sweep: 'could not finish a sweep, and will try again',
  settle: 'could not settle a match, and will try again',
  rank: 'could not rank a record, which keeps its place',
};

const SHORT_ID = 8;

/** A log line for people: what happened on the first row, and any story indented below. */
export function formatLogLine(line: LogLine): string {
  const duration = `${line.durationMs} ms`;
  switch (line.type) {
    case 'start':
    case 'join':
    case 'leave':
    case 'kick':
    case 'decline':
    case 'begin':
    case 'offer':
    case 'decline-offer':
    case 'timeout':
    case 'extend':
    case 'realign':
    case 'void':
    case 'move': {
      const heading = `${line.game} ${line.match.slice(0, SHORT_ID)} v${line.version} ${line.type}`;
      const ending = line.status === 'active' ? '' : `, ${line.status}`;
      return [`${heading}${ending} (${duration})`, ...indented(line.narration)].join('\n');
    }
    case 'refusal':
      return `${line.action} refused: ${line.rule ?? line.code} (${duration})`;
    case 'failure': {
      const heading = `${line.action} failed: ${line.code}, request ${line.requestId} (${duration})`;
      return [heading, ...indented(line.error ?? '')].join('\n');
    }
    case 'mishap': {
      const what = MISHAPS[line.step] ?? `lost a ${line.step}`;
      return [`${line.action} ${what} (${duration})`, ...indented(line.error)].join('\n');
    }
    case 'conflict':
      return `${line.action} met another writer and tried again (${duration})`;
  }
}

function indented(text: string): string[] {
  return text === '' ? [] : text.split('\n').map((row) => `  ${row}`);
}
