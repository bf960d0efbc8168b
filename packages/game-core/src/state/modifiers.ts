import {
  getDifficulty,
  getEdict,
  type EnemyMultipliers,
  type ModifierSpec,
} from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import type { RunState } from './run-state.ts';

/** The combined effect of the run's difficulty and its active edicts. */
export interface RunModifiers extends EnemyMultipliers {
  /** The difficulty, then each active edict. */
  sources: ModifierSpec[];
  scoreMultiplier: number;
  enemyShotBounces: number;
}

export function deriveModifiers(
  { difficulty }: RunOptions,
  edicts: readonly string[],
): RunModifiers {
  const sources: ModifierSpec[] = [getDifficulty(difficulty), ...edicts.map(getEdict)];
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
  };
}

// Modifiers are not stored in the state. The edict list is replaced on every change, so it serves
// as the cache key.
const modifiersCache = new WeakMap<readonly string[], RunModifiers>();

/** Returns the combined modifiers of the run's difficulty and edicts. The result is cached. */
export function activeModifiers({ options, edicts }: RunState): RunModifiers {
  let modifiers = modifiersCache.get(edicts);
  if (!modifiers) modifiersCache.set(edicts, (modifiers = deriveModifiers(options, edicts)));
  return modifiers;
}
