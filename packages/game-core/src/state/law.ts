import {
  difficultyKind,
  edictKind,
  MODES,
  type ModeKind,
  type Rules,
  type Stage,
  type Terms,
} from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import type { RunState } from './run-state.ts';

/** What the difficulty and the edicts in force add up to. */
export interface Law extends Rules {
  terms: Terms[];
  scoreMultiplier: number;
  enemyShotBounces: number;
}

export function deriveLaw({ difficulty }: RunOptions, edicts: readonly string[]): Law {
  const terms: Terms[] = [difficultyKind(difficulty), ...edicts.map(edictKind)];
  const product = (rule: keyof Rules): number =>
    terms.reduce((value, { rules }) => value * (rules?.[rule] ?? 1), 1);
  return {
    terms,
    enemyHealth: product('enemyHealth'),
    enemySpeed: product('enemySpeed'),
    enemyShotSpeed: product('enemyShotSpeed'),
    crowding: product('crowding'),
    scoreMultiplier: terms.reduce((sum, { scoreBonus }) => sum + scoreBonus, 1),
    enemyShotBounces: terms.reduce((sum, { enemyShotBounces = 0 }) => sum + enemyShotBounces, 0),
  };
}

// These are derived, not stored. Each is remembered for as long as what it comes from is in use.
const laws = new WeakMap<readonly string[], Law>();
const stages = new WeakMap<RunState['wave'], Stage>();

export function lawOf({ options, edicts }: RunState): Law {
  let law = laws.get(edicts);
  if (!law) laws.set(edicts, (law = deriveLaw(options, edicts)));
  return law;
}

export const modeOf = ({ options }: Pick<RunState, 'options'>): ModeKind => MODES[options.mode];

export function stageOf(state: RunState): Stage {
  let stage = stages.get(state.wave);
  if (!stage) stages.set(state.wave, (stage = modeOf(state).stageAt(state.wave.number)));
  return stage;
}
