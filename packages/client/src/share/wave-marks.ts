// Writes a run's waves as marks: squares, and circles for the bosses.
import { LAST_WAVE, WAVE } from '@void-gladiator/content';
import type { TextByGlyphs } from '@void-gladiator/protocol';
import type { WaveResult } from './wave-results.ts';

type Glyphs = keyof TextByGlyphs;
type Outcome = WaveResult['outcome'];

/** Each emoji is one code point and two columns wide, so that terminals agree on its width. */
const MARKS: Record<Outcome, { name: string; square: string; circle: string; ascii: string }> = {
  clean: { name: 'clean', square: '🟩', circle: '🟢', ascii: '#' },
  hurt: { name: 'hurt', square: '🟨', circle: '🟡', ascii: '+' },
  unrecorded: { name: 'not recorded', square: '🟦', circle: '🔵', ascii: '=' },
  left: { name: 'left', square: '⬜', circle: '⚪', ascii: '.' },
  fallen: { name: 'fallen', square: '🟥', circle: '🔴', ascii: 'x' },
};

const OUTCOMES = Object.keys(MARKS) as Outcome[];

function toMark({ outcome, hasBoss }: Omit<WaveResult, 'wave'>, glyphs: Glyphs): string {
  const { square, circle, ascii } = MARKS[outcome];
  if (glyphs === 'ascii') return hasBoss ? `[${ascii}]` : ascii;
  return hasBoss ? circle : square;
}

function formatRow(waves: readonly WaveResult[], glyphs: Glyphs): string {
  return waves.map((wave) => toMark(wave, glyphs)).join(glyphs === 'ascii' ? ' ' : '');
}

/** `Endless: 12 🟩, 7 🟨, 1 🟥`. */
function formatCounts(waves: readonly WaveResult[], glyphs: Glyphs): string {
  const counts = OUTCOMES.flatMap((outcome) => {
    const { length } = waves.filter((wave) => wave.outcome === outcome);
    return length > 0 ? [`${length} ${toMark({ outcome, hasBoss: false }, glyphs)}`] : [];
  });
  return `Endless: ${counts.join(', ')}`;
}

/** A row for each act, and one for the endless waves, which are counted once they outgrow it. */
export function formatWaveRows(waves: readonly WaveResult[], glyphs: Glyphs): string[] {
  const rowOf = ({ wave }: WaveResult): number =>
    Math.ceil(Math.min(wave, LAST_WAVE + 1) / WAVE.perAct);
  return [...new Set(waves.map(rowOf))]
    .map((row) => waves.filter((wave) => rowOf(wave) === row))
    .map((row) => (row.length > WAVE.perAct ? formatCounts : formatRow)(row, glyphs));
}

/** Explains the marks that these waves have. */
export function listLegend(waves: readonly WaveResult[]): TextByGlyphs[] {
  const explain = (mark: Omit<WaveResult, 'wave'>, name: string): TextByGlyphs => ({
    unicode: `${toMark(mark, 'unicode')} ${name}`,
    ascii: `${toMark(mark, 'ascii')} ${name}`,
  });
  const boss = waves.find(({ hasBoss }) => hasBoss);
  return [
    ...OUTCOMES.filter((outcome) => waves.some((wave) => wave.outcome === outcome)).map((outcome) =>
      explain({ outcome, hasBoss: false }, MARKS[outcome].name),
    ),
    ...(boss ? [{ unicode: `${toMark(boss, 'unicode')} a boss`, ascii: '[ ] a boss' }] : []),
  ];
}
