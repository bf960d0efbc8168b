import {
  getDifficulty,
  getEdict,
  RANKS,
  type EnemyMultipliers,
  type ModifierSpec,
} from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import type { RunState } from './run-state.ts';

/** The combined effect of the run's difficulty, its rank and its active edicts. */
export interface RunModifiers extends EnemyMultipliers {
  /** The difficulty, then each rank up to the run's, then each active edict. */
  sources: ModifierSpec[];
  scoreMultiplier: number;
  enemyShotBounces: number;
  wards: NonNullable<ModifierSpec['wards']>;
}

export function deriveModifiers(
  { difficulty, rank = 0 }: RunOptions,
  edicts: readonly string[],
): RunModifiers {
  const sources: ModifierSpec[] = [
    getDifficulty(difficulty),
    ...RANKS.slice(0, rank),
    ...edicts.map(getEdict),
  ];
  const product = (rule: keyof EnemyMultipliers): number =>
    sources.reduce((value, { rules }) => value * (rules?.[rule] ?? 1), 1);
  return {
    sources,
    enemyHealth: product('enemyHealth'),
    enemySpeed: product('enemySpeed'),
    enemyShotSpeed: product('enemyShotSpeed'),
    enemyCount: product('enemyCount'),
    scoreMultiplier: sources.reduce((sum, { scoreBonus }) => sum + scoreBonus, 1),
    enemyShotBounces: sources.reduce((sum, { enemyShotBounces = 0 }) => sum + enemyShotBounces, 0),
    wards: Object.fromEntries(sources.flatMap(({ wards = {} }) => Object.entries(wards))),
  };
}

// Modifiers are not stored in the state. The edict list is replaced on every change, so it serves
// as the cache key.
const modifiersCache = new WeakMap<readonly string[], RunModifiers>();

/** Returns the combined modifiers of the run's difficulty, rank and edicts, from a cache. */
export function activeModifiers({ options, edicts }: RunState): RunModifiers {
  let modifiers = modifiersCache.get(edicts);
  if (!modifiers) modifiersCache.set(edicts, (modifiers = deriveModifiers(options, edicts)));
  return modifiers;
}
