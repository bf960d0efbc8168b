// How the time of a turn of Proofs grows with the pieces on the board.
import { createProofSession, normalizePack, type Level } from '@void-gladiator/proof-core';
import type { MeasurePart, ResultRow } from './results-table.ts';
import { bestOfRounds, timeBusyMicroseconds } from './timing.ts';

const SCALE = 10;
const MAX_RATIO = 15;
const ROUNDS = 30;
const ROWS = 26;
/** With three things in each cell, the rows can grow to ten times this length and stay in the limits. */
const SHORT_ROW = 4;

const LEGEND = {
  r: Array(3).fill({ thing: 'rock' }),
  R: { word: 'rock' },
  F: { word: 'flag' },
  '=': { word: 'is' },
  '&': { word: 'and' },
  Y: { word: 'you' },
  P: { word: 'push' },
  M: { word: 'move' },
  W: { word: 'win' },
};

function buildRows(sentences: string, length: number): Level {
  const rows = [sentences, '#'.repeat(40), ...Array(ROWS).fill('r'.repeat(length).padStart(40))];
  const result = normalizePack({
    version: 1,
    id: 'a',
    legend: LEGEND,
    levels: [{ id: 'a', rows }],
  });
  const level = result.ok ? result.pack.levels[0] : undefined;
  if (level === undefined) throw new Error('A crowded level is over the limits.');
  return level;
}

/** Every thing is in one cell, as when they have all walked into a corner. */
function buildStack(length: number): Level {
  const level = buildRows('R=Y#F=W', length);
  const pieces = level.pieces.map((piece) =>
    piece.kind === 'thing' ? { ...piece, x: 0, y: 2 } : piece,
  );
  return { ...level, pieces };
}

const BOARDS: Record<string, (length: number) => Level> = {
  'blocked rows': (length) => buildRows('R=Y&P&M', length),
  'one stack': buildStack,
};

function createTurnTimer(level: Level): () => number {
  const session = createProofSession(level);
  return () => {
    session.undo();
    return timeBusyMicroseconds(() => session.play('r'));
  };
}

function measureBoard([name, build]: [string, (length: number) => Level]): ResultRow {
  const levels = [build(SHORT_ROW), build(SHORT_ROW * SCALE)];
  const timesUs = bestOfRounds(ROUNDS, levels.map(createTurnTimer));
  const [smallUs = NaN, largeUs = NaN] = timesUs;
  const details = levels.map(({ pieces }, i) => `${pieces.length} in ${timesUs[i]?.toFixed(0)} µs`);
  return {
    measure: `ten times the pieces, ${name}`,
    target: `at most ${MAX_RATIO}× the turn's time`,
    result: `${(largeUs / smallUs).toFixed(1)}× (${details.join(', ')})`,
    met: largeUs / smallUs <= MAX_RATIO,
  };
}

export const measure: MeasurePart = () => Object.entries(BOARDS).map(measureBoard);
