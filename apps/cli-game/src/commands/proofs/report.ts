// What the `proofs` commands print without --json.
import {
  describeMechanics,
  formatBoard,
  listActiveRules,
  formatRule,
  getProofStatus,
  type ClaimCheck,
  type Level,
  type LevelCheck,
  type Move,
  type Playthrough,
  type SearchResult,
} from '@void-gladiator/proof-core';
import { formatCount } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import { toSafeText } from '../../output/table.ts';

const OUTCOMES = { won: 'won', playing: 'not won', no_you: 'nothing is YOU' } as const;

export const formatMoves = (moves: readonly Move[] | null): string | null =>
  moves?.join('') ?? null;

const movesText = (moves: readonly Move[]): string =>
  `${formatCount(moves.length, 'move')}: ${formatMoves(moves)}`;

const indented = (line: string): string => `  ${line}`;

export function printLines(lines: readonly string[], display: DisplayOptions): void {
  console.log(lines.map((line) => toSafeText(line, display)).join('\n'));
}

export function formatPlaythrough(level: Level, { state, moves, refusals }: Playthrough): string[] {
  const details = [
    ...formatBoard(state),
    `Rules: ${listActiveRules(state).map(formatRule).join(', ') || 'none'}`,
    ...describeMechanics(state),
    ...refusals.map(({ move, message }) => `Move ${move} was refused. ${message}`),
  ];
  const outcome = `${OUTCOMES[getProofStatus(state)]} after ${formatCount(moves, 'move')}`;
  return [`${level.id}: ${outcome}`, ...details.map(indented)];
}

function searchText({ result, solution }: SearchResult): string {
  if (solution !== null) return `SOLVED in ${movesText(solution)}`;
  return result === 'UNSOLVED' ? 'UNSOLVED: no moves win' : 'LIMIT: gave up, which proves nothing';
}

const failureLines = ({ mechanicFailure }: SearchResult): string[] =>
  mechanicFailure === undefined ? [] : [`Some turns were refused. ${mechanicFailure}`];

export const formatSolveResult = (level: Level, search: SearchResult, ms: number): string[] => [
  `${level.id}: ${searchText(search)} (${formatCount(search.states, 'state')}, ${ms} ms)`,
  ...failureLines(search).map(indented),
];

function recordedText(recorded: LevelCheck['recorded']): string {
  if (recorded === null) return 'none';
  if (!recorded.wins) return 'DOES NOT WIN';
  const wins = `wins in ${formatCount(recorded.moves, 'move')}`;
  if (recorded.shortest === null) return wins;
  return `${wins}, ${recorded.shortest ? 'the shortest' : 'which is not the shortest'}`;
}

function claimText({ verdict, shortcut, trivial, states }: ClaimCheck): string {
  if (shortcut !== null) return `BROKEN by a win in ${movesText(shortcut)}`;
  if (trivial) return 'held, but says nothing: the starting board already meets it';
  const answer = verdict === 'held' ? 'held' : 'UNPROVEN: LIMIT';
  return `${answer} (${formatCount(states, 'state')})`;
}

export function formatLevelCheck(
  name: string,
  { proven, search, recorded, claims }: LevelCheck,
): string[] {
  const details = [
    `${searchText(search)} (${formatCount(search.states, 'state')})`,
    ...failureLines(search),
    `recorded solution: ${recordedText(recorded)}`,
    ...claims.map((check) => `${check.claim} ${formatRule(check.rule)}: ${claimText(check)}`),
  ];
  return [`${name}: ${proven ? 'proven' : 'NOT PROVEN'}`, ...details.map(indented)];
}
