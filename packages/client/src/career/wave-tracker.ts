import { UPGRADES, type UpgradeKind, type WaveMeasure } from '@void-gladiator/content';
import {
  TICKS_PER_SECOND,
  type GameEvent,
  type PlayerView,
  type RunSummary,
  type View,
} from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { isWaveCleared } from '../runs/wave-cleared.ts';
import type { FightFacts } from './fight-facts.ts';

/** Measures one wave of a solo run, from its first tick until it is cleared. */
export interface WaveTracker {
  /** `before` is the player as they were on the tick before. */
  update(view: View, player: PlayerView, before: PlayerView): void;
  measures: Record<WaveMeasure, number>;
  damage(): FightFacts['waveDamage'];
}

const COUNTED_EVENTS: Partial<Record<GameEvent['type'], WaveMeasure>> = {
  hurt: 'hitsTaken',
  dash: 'dashes',
  dash_through: 'dashThroughs',
  parry: 'parries',
  fire: 'volleys',
};

/** Counts the different cards held that `matches` accepts. */
export const countCards = (
  { build }: PlayerView,
  matches: (card: UpgradeKind) => unknown,
): number =>
  build.map(({ id = '' }) => findById(UPGRADES, id)).filter((card) => card && matches(card)).length;

/** Call it on the wave's first tick. */
export function createWaveTracker(
  { hud }: View,
  starter: PlayerView,
  summary: () => RunSummary,
): WaveTracker {
  const damageSoFar = (): Record<string, number> => summary().damage?.[0] ?? {};
  const damageAtStart = damageSoFar();
  const ranksSlain = new Set<string>();
  let damage: FightFacts['waveDamage'] = {};
  let stillTicks = 0;
  const measures: WaveTracker['measures'] = {
    wave: hud.wave,
    cleared: 0,
    bossBeaten: 0,
    eliteOrBossBeaten: 0,
    hitsTaken: 0,
    dashes: 0,
    dashThroughs: 0,
    parries: 0,
    volleys: 0,
    stillSeconds: 0,
    heartsAtKill: starter.health,
    bargains: countCards(starter, ({ bargain }) => bargain),
    edicts: hud.edicts.length,
  };

  function count(event: GameEvent, before: PlayerView): void {
    const measure = COUNTED_EVENTS[event.type];
    if (measure) measures[measure]++;
    if (event.type !== 'kill' || event.rank === 'common') return;
    ranksSlain.add(event.rank);
    // Clearing the wave heals, on the same tick.
    measures.heartsAtKill = before.health;
  }

  function finish(): void {
    measures.cleared = 1;
    measures.bossBeaten = Number(ranksSlain.has('boss'));
    measures.eliteOrBossBeaten = Number(ranksSlain.size > 0);
    damage = Object.fromEntries(
      Object.entries(damageSoFar()).map(([source, sum]) => [
        source,
        sum - (damageAtStart[source] ?? 0),
      ]),
    );
  }

  return {
    measures,
    damage: () => damage,
    update(view, player, before) {
      if (measures.cleared) return;
      for (const event of view.events) count(event, before);
      if (view.enemies.length > 0 && player.x === before.x && player.y === before.y)
        measures.stillSeconds = ++stillTicks / TICKS_PER_SECOND;
      if (isWaveCleared(view)) finish();
    },
  };
}
