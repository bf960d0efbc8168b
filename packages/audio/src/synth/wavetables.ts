// One cycle of each wave, built from its harmonics. A high note gets a table with fewer of them, so
// that nothing aliases.
import type { Tone } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';

export const TABLE_SIZE = 512;
const MAX_HARMONICS = 32;
const MAX_HARMONIC_HZ = 12_000;

type PitchedWave = Exclude<Tone['wave'], 'noise'>;

/** The level of the nth harmonic. */
const HARMONICS: Record<PitchedWave, (n: number) => number> = {
  sine: (n) => (n === 1 ? 1 : 0),
  triangle: (n) => (n % 2 === 0 ? 0 : (n % 4 === 1 ? 1 : -1) / (n * n)),
  square: (n) => (n % 2 === 0 ? 0 : 1 / n),
  saw: (n) => 0.8 / n,
};

const tables = new Map<string, Float32Array>();

/** The table has one extra sample, a copy of the first, for interpolation. */
function buildTable(wave: PitchedWave, harmonics: number): Float32Array {
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let n = 1; n <= harmonics; n++) {
    const level = HARMONICS[wave](n);
    if (level !== 0) addHarmonic(table, n, level);
  }
  // A sum of sines is odd, so the second half of the cycle mirrors the first.
  for (let i = 1; i < TABLE_SIZE / 2; i++) table[TABLE_SIZE - i] = -(table[i] ?? 0);
  return table;
}

function addHarmonic(table: Float32Array, n: number, level: number): void {
  const step = (2 * Math.PI * n) / TABLE_SIZE;
  for (let i = 1; i < TABLE_SIZE / 2; i++) table[i] = (table[i] ?? 0) + level * Math.sin(step * i);
}

/** Returns a table that can be played at any pitch up to `highestHz`. */
export function getWavetable(wave: PitchedWave, highestHz: number): Float32Array {
  const fitting = clamp(MAX_HARMONIC_HZ / highestHz, 1, MAX_HARMONICS);
  const harmonics = 2 ** Math.floor(Math.log2(fitting));
  const key = `${wave} ${harmonics}`;
  const table = tables.get(key) ?? buildTable(wave, harmonics);
  tables.set(key, table);
  return table;
}
