import * as content from '@void-gladiator/content';
import { hashJson } from '@void-gladiator/shared';

/**
 * These content exports never affect a run's state. Enemy names and lessons do appear in the
 * state's banners, so they count as rules.
 */
const NOT_RULES = ['LOOKS', 'STAT_LABELS', 'DEFAULT_RUN', 'FEATS', 'TRIMS', 'DEFAULT_TRIM'];

/** This many waves are enough to cover every formula that generates the endless waves. */
const WAVES_HASHED = 100;

const waveSpecsOf = ({ getWaveSpec, goal, offers }) => {
  const count = goal.type === 'waves' && !offers ? goal.count : WAVES_HASHED;
  return Array.from({ length: count }, (_, index) => getWaveSpec(index + 1));
};

/**
 * Hashes each constant that the content package exports, so that a tuning number affects the rules
 * id even if no run in golden-runs.ts uses it.
 */
export function hashContentTables(tables = content) {
  const data = Object.entries({ ...tables, stages: Object.values(tables.MODES).map(waveSpecsOf) })
    .filter(([name, table]) => typeof table !== 'function' && !NOT_RULES.includes(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(data.map(([name, table]) => [name, hashJson(table)]));
}
