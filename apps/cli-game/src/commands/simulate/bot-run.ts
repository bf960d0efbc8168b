import {
  createAutopilot,
  playBotTick,
  type BotName,
  type PickOptions,
} from '@void-gladiator/autopilot';
import { getEnemyKind } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND, type RunOptions, type View } from '@void-gladiator/protocol';
import { createPickLog, type UpgradePick } from './pick-log.ts';

/** A run that passes either of these limits is stopped, and counted as a stall. */
const TICK_LIMITS = { wave: 5 * 60 * TICKS_PER_SECOND, run: 60 * 60 * TICKS_PER_SECOND };

export interface BotRunResult {
  seed: string;
  wave: number;
  won: boolean;
  score: number;
  ticks: number;
  hash: string;
  stalled: boolean;
  killedBy: string | null;
  build: string[];
  picks: UpgradePick[];
  /** The tick of the first View with an offer of upgrades; `null` if there was none. */
  firstPickTick: number | null;
  /** School ids, in the order mastered. */
  masteries: string[];
  /** The ids of the bosses met. */
  bosses: string[];
  /** The first player's damage, by the id of its source. */
  damage: Record<string, number>;
}

const isOverdue = ({ tick }: View, waveStartTick: number): boolean =>
  tick >= TICK_LIMITS.run || tick - waveStartTick >= TICK_LIMITS.wave;

/** Plays a whole run with no terminal. The bots are seeded from the run's seed. */
export function playBotRun(
  options: RunOptions,
  skill: BotName,
  picking: PickOptions = {},
): BotRunResult {
  const match = createMatch(options);
  const bots = options.gladiators.map((_, player) =>
    createAutopilot(skill, player === 0 ? options.seed : `${options.seed}/${player}`, picking),
  );
  const log = createPickLog();
  let waveStartTick = 0;
  let view = match.view();
  while (view.phase !== 'over' && !isOverdue(view, waveStartTick)) {
    playBotTick(match, ...bots);
    const next = match.view();
    log.watch(view, next);
    if (next.hud.wave !== view.hud.wave) waveStartTick = next.tick;
    view = next;
  }
  const {
    outcome,
    wave,
    score,
    ticks,
    killedBy,
    build,
    met,
    masteries = [],
    damage,
  } = match.summary();
  return {
    seed: options.seed,
    wave,
    won: outcome === 'won',
    score,
    ticks,
    hash: match.hash(),
    stalled: view.phase !== 'over',
    killedBy,
    build,
    picks: log.picks(),
    firstPickTick: log.firstPickTick(),
    masteries,
    bosses: met.filter((id) => getEnemyKind(id).rank === 'boss'),
    damage: damage?.[0] ?? {},
  };
}
