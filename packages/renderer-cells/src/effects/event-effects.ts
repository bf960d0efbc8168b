import type { GameEvent, Looks } from '@void-gladiator/protocol';
import { offsetPoint, copyPoint } from '@void-gladiator/shared';
import { formatNumber } from '@void-gladiator/ui';
import { THEME } from '../canvas/theme.ts';
import {
  startScreenEffect,
  type VisualEffectOrigin,
  type VisualEffectState,
} from './effect-state.ts';
import {
  withWhiteColor,
  spawnBossDeathEffects,
  spawnDebris,
  spawnFlash,
  spawnFloatingText,
  spawnLightning,
  spawnRing,
  spawnSparks,
} from './spawn-particles.ts';

const DUST_COLOR = 0xa9a2c4;
/** An impact with at least this radius shakes the screen. */
const HEAVY_IMPACT_UNITS = 5;

/**
 * Starts the effects for one game event. Events of a co-op partner never shake the screen or turn
 * the wall red.
 */
export function spawnEventEffects(
  effects: VisualEffectState,
  event: GameEvent,
  looks: Looks,
  localPlayer: number | null,
): void {
  const isPartnerEvent = localPlayer !== null && 'player' in event && event.player !== localPlayer;
  const lookColor =
    'look' in event ? (looks.actors[event.look] ?? looks.icons[event.look])?.color : undefined;
  const origin: VisualEffectOrigin = {
    effects,
    at: copyPoint(event),
    color: lookColor ?? THEME.accent,
  };
  const redOrigin = { ...origin, color: THEME.danger };
  switch (event.type) {
    case 'fire':
      return spawnSparks({ ...origin, at: offsetPoint(event, event.facing, 2) }, 1, 1.2, 3);
    case 'dash':
      return spawnSparks(origin, 6, 3, 8);
    case 'parry':
      spawnFlash(origin, 4, 6, 6);
      spawnRing(withWhiteColor(origin), 1, 4, 7);
      return spawnSparks(origin, 8, 5, 10);
    case 'special_ready':
      spawnFlash(origin, 10, 5, 12);
      return spawnRing(withWhiteColor(origin), 10, 1.5, 12);
    case 'special':
      if (!isPartnerEvent) startScreenEffect(effects, 'shake', 3);
      spawnFlash(origin, 10, 6, 8);
      return spawnSparks(origin, 20, 9, 12);
    case 'hurt':
      if (isPartnerEvent) return spawnSparks(redOrigin, 12, 6, 12);
      startScreenEffect(effects, 'shake', 6);
      startScreenEffect(effects, 'hurt', 12);
      spawnFlash(redOrigin, 12, 6, 10);
      return spawnSparks(redOrigin, 26, 9, 16);
    case 'fall':
      if (!isPartnerEvent) startScreenEffect(effects, 'hurt', 45);
      spawnRing(withWhiteColor(origin), 1, 26, 30);
      spawnDebris(origin, 10, 10, 36);
      return spawnSparks(origin, 70, 18, 40);
    case 'revive':
      spawnFlash({ ...origin, color: THEME.good }, 10, 5, 12);
      return spawnRing({ ...origin, color: THEME.good }, 1, 10, 14);
    case 'pickup':
      spawnFlash(origin, 7, 5, 10);
      return spawnRing(origin, 1, 7, 10);
    case 'spawn':
      return spawnSparks(origin, 6, 3, 8);
    case 'hit':
      if (!effects.hitFlashTicks.has(event.enemy))
        effects.hitFlashTicks.set(event.enemy, effects.tick);
      return spawnSparks(origin, 3, 3, 6);
    case 'kill':
      return spawnKillEffects(origin, event);
    case 'rage':
      startScreenEffect(effects, 'shake', 10);
      spawnFlash(origin, 22, 6, 16);
      spawnRing(origin, 3, 28, 20);
      return spawnSparks(origin, 40, 16, 22);
    case 'spark':
      return spawnSparks({ ...origin, color: DUST_COLOR }, 3, 2, 6);
    case 'impact':
      if (event.radius >= HEAVY_IMPACT_UNITS) startScreenEffect(effects, 'shake', 4);
      spawnRing({ ...origin, color: DUST_COLOR }, event.radius * 0.6, event.radius * 1.4, 9);
      return spawnSparks({ ...origin, color: DUST_COLOR }, 16, event.radius * 1.6, 14);
    case 'arc':
      return spawnLightning(origin, { x: event.toX, y: event.toY });
    case 'favour':
      return startScreenEffect(effects, event.rose ? 'favourRose' : 'favourFell', 15);
    case 'bonus':
      return spawnFloatingText(
        { ...origin, color: THEME.good },
        `${event.label} +${formatNumber(event.score)}`,
        50,
      );
  }
}

function spawnKillEffects(origin: VisualEffectOrigin, event: GameEvent & { type: 'kill' }): void {
  const score = `+${formatNumber(event.score)}`;
  if (event.rank === 'common') {
    spawnFlash(origin, 6, 5, 10);
    spawnSparks(origin, 22, 6.5, 16);
    if (event.score > 0) spawnFloatingText(withWhiteColor(origin), score, 20);
    return;
  }
  const { radiusUnits, crumbleTicks } =
    event.rank === 'boss'
      ? { radiusUnits: 32, crumbleTicks: 32 }
      : { radiusUnits: 18, crumbleTicks: 12 };
  startScreenEffect(origin.effects, 'shake', crumbleTicks + 6);
  spawnBossDeathEffects(origin, event.look, radiusUnits, crumbleTicks);
  spawnFloatingText({ ...withWhiteColor(origin), delayTicks: crumbleTicks }, score, 50);
}
