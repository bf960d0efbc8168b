import {
  enemyKind,
  isChampion,
  LIMITS,
  WAVE,
  type Draw,
  type Formation,
  type Group,
} from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';
import { clamp, createRandom, pick, pickWeighted, type Random } from '@void-gladiator/shared';
import { deriveLaw, modeOf } from '../state/law.ts';
import { partyScaleOf } from '../state/party.ts';
import type { Arrival, WaveState } from '../state/run-state.ts';
import { formUp } from './formations.ts';

const DRAWN_FORMATIONS: readonly Formation[] = ['cluster', 'line', 'pincer', 'ring', 'corners'];

/** A wave at its start. How the run has been played changes nothing here but its edicts. */
export function planWave(
  options: RunOptions,
  edicts: readonly string[],
  number: number,
): WaveState {
  const { introduces, script = [], draw } = modeOf({ options }).stageAt(number).wave;
  const crowding = deriveLaw(options, edicts).crowding * partyScaleOf(options).crowding;
  const random = createRandom(`${options.seed}/wave/${number}`);
  const start = WAVE.openingTicks + (introduces ? WAVE.introductionTicks : 0);
  const groups = crowd([...script, ...(draw ? drawGroups(draw, random) : [])], crowding);

  const arrivals: Arrival[] = groups.map(({ atTick, enemy, count, formation }) => ({
    atTick: start + atTick,
    enemy,
    points: formUp(formation, count, random),
    announced: isChampion(enemy),
  }));
  if (introduces) {
    const points = formUp('cluster', 1, random);
    arrivals.push({ atTick: WAVE.openingTicks, enemy: introduces, points, announced: true });
  }
  arrivals.sort((a, b) => a.atTick - b.atTick);
  return {
    number,
    stage: 'fighting',
    stageTicks: 0,
    clock: 0,
    arrivals,
    overtimeTicks: 0,
    unhurt: true,
    progress: 0,
    offersDue: [],
  };
}

/** Multiplies the common enemies. What rounding takes from one group goes to the next. */
function crowd(groups: readonly Group[], crowding: number): Group[] {
  let owed = 0;
  return groups.map((group) => {
    if (isChampion(group.enemy)) return group;
    owed += group.count * crowding;
    const count = Math.max(1, Math.round(owed));
    owed -= count;
    // A group arrives whole, so one too large for the arena would wait for ever.
    return { ...group, count: Math.min(count, LIMITS.enemies) };
  });
}

function drawGroups({ budget, groups, ticks, weights }: Draw, random: Random): Group[] {
  let left = budget;
  let previous = '';
  return Array.from({ length: groups }, (_, i) => {
    // The same enemy twice running is rare, so that every wave is a mix.
    const [enemy] = pickWeighted(random, Object.entries(weights), ([id, weight]) =>
      id === previous ? weight / 6 : weight,
    );
    const { cost } = enemyKind(enemy);
    const count = clamp(Math.round(left / (groups - i) / cost), 1, WAVE.largestGroup);
    left -= count * cost;
    previous = enemy;
    const atTick = Math.round((ticks * i) / Math.max(1, groups - 1));
    return { atTick, enemy, count, formation: pick(random, DRAWN_FORMATIONS) };
  });
}
