import { createAutopilot, playBotTick, type BotName } from '@void-gladiator/autopilot';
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
}

const isOverdue = ({ tick }: View, waveStartTick: number): boolean =>
  tick >= TICK_LIMITS.run || tick - waveStartTick >= TICK_LIMITS.wave;

/** Plays a whole run with no terminal. The bots are seeded from the run's seed. */
export function playBotRun(options: RunOptions, skill: BotName): BotRunResult {
  const match = createMatch(options);
  const bots = options.gladiators.map((_, player) =>
    createAutopilot(skill, player === 0 ? options.seed : `${options.seed}/${player}`),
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
  const { outcome, wave, score, ticks, killedBy, build } = match.summary();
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
  };
}
