import {
  getEnemyKind,
  isEliteOrBoss,
  LIMITS,
  WAVE,
  type RandomSpawns,
  type SpawnFormation,
  type SpawnGroup,
} from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import { clamp, createRandom, pickRandom, pickWeighted, type Random } from '@void-gladiator/shared';
import { getCoopScaling } from '../../state/coop.ts';
import { gameModeOf } from '../../state/mode-and-wave.ts';
import { deriveModifiers } from '../../state/modifiers.ts';
import type { ScheduledSpawn, WaveState } from '../../state/run-state.ts';
import { formationPoints } from './formations.ts';

const RANDOM_FORMATIONS: readonly SpawnFormation[] = [
  'cluster',
  'line',
  'pincer',
  'ring',
  'corners',
];

/**
 * Returns a wave's initial state, with its spawn schedule. It depends only on the run's options and
 * edicts, not on how the run was played.
 */
export function planWave(
  options: RunOptions,
  edicts: readonly string[],
  number: number,
): WaveState {
  const {
    introduces,
    script = [],
    randomSpawns,
  } = gameModeOf({ options }).getWaveSpec(number).wave;
  const enemyCount =
    deriveModifiers(options, edicts).enemyCount * getCoopScaling(options).enemyCount;
  const random = createRandom(`${options.seed}/wave/${number}`);
  const delay = introduces ? WAVE.introductionTicks : 0;
  const groups = scaleGroupSizes(
    [
      ...script.map((group) => chooseAlternative(group, options.seed, number)),
      ...(randomSpawns ? drawRandomGroups(randomSpawns, delay, random) : []),
    ],
    enemyCount,
  );

  const spawnQueue: ScheduledSpawn[] = groups.map(({ atTick, enemy, count, formation }) => ({
    atTick: WAVE.openingTicks + atTick,
    enemy,
    points: formationPoints(formation, count, random),
    announced: isEliteOrBoss(enemy),
  }));
  if (introduces) {
    const points = formationPoints('cluster', 1, random);
    spawnQueue.push({ atTick: WAVE.openingTicks, enemy: introduces, points, announced: true });
  }
  spawnQueue.sort((a, b) => a.atTick - b.atTick);
  return {
    number,
    stage: 'fighting',
    stageTicks: 0,
    spawnClockTicks: 0,
    spawnQueue,
    overtimeTicks: 0,
    unhurt: true,
    lessonProgress: 0,
    offersDue: [],
  };
}

/** The choice has its own generator, so that it depends on nothing but the seed and the wave. */
function chooseAlternative(group: SpawnGroup, seed: string, waveNumber: number): SpawnGroup {
  if (!group.alternative) return group;
  const random = createRandom(`${seed}/alternative/${waveNumber}`);
  return { ...group, enemy: pickRandom(random, [group.enemy, group.alternative]) };
}

/**
 * Multiplies the size of each group of common enemies. Rounding errors carry over to the next
 * group.
 */
function scaleGroupSizes(groups: readonly SpawnGroup[], enemyCount: number): SpawnGroup[] {
  let remainder = 0;
  return groups.map((group) => {
    if (isEliteOrBoss(group.enemy)) return group;
    remainder += group.count * enemyCount;
    const count = Math.max(1, Math.round(remainder));
    remainder -= count;
    // A group spawns all at once, so a group above the enemy limit would never spawn.
    return { ...group, count: Math.min(count, LIMITS.enemies) };
  });
}

function drawRandomGroups(
  { budget, groups, ticks, weights }: RandomSpawns,
  delayTicks: number,
  random: Random,
): SpawnGroup[] {
  let budgetLeft = budget;
  let previous = '';
  return Array.from({ length: groups }, (_, i) => {
    // The previous group's enemy is less likely to be drawn again, so that waves are varied.
    const [enemy] = pickWeighted(random, Object.entries(weights), ([id, weight]) =>
      id === previous ? weight / 6 : weight,
    );
    const { cost } = getEnemyKind(enemy);
    const count = clamp(Math.round(budgetLeft / (groups - i) / cost), 1, WAVE.largestGroup);
    budgetLeft -= count * cost;
    previous = enemy;
    const atTick = delayTicks + Math.round((ticks * i) / Math.max(1, groups - 1));
    return { atTick, enemy, count, formation: pickRandom(random, RANDOM_FORMATIONS) };
  });
}
