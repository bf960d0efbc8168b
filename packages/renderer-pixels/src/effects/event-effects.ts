import type { GameEvent, Looks } from '@void-gladiator/protocol';
import { copyPoint, findById, offsetPoint } from '@void-gladiator/shared';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { spawnGlyphDeath } from '../deaths/glyph-death.ts';
import {
  startScreenEffect,
  type EffectSpawnContext,
  type VisualEffectState,
} from './effect-state.ts';
import { spawnLabel } from './labels.ts';
import {
  withWhiteColor,
  spawnCut,
  spawnDebris,
  spawnFlash,
  spawnLightning,
  spawnRing,
  spawnSparks,
} from './particle-builders.ts';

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
    'look' in event
      ? (findById(looks.actors, event.look) ?? findById(looks.icons, event.look))?.color
      : undefined;
  const origin: EffectSpawnContext = {
    effects,
    at: copyPoint(event),
    color: lookColor ?? SIGNAL_COLORS.player,
  };
  const redOrigin = { ...origin, color: SIGNAL_COLORS.danger };
  switch (event.type) {
    case 'fire':
      return spawnSparks(
        { ...origin, at: offsetPoint(event, event.facing, 2) },
        { count: 1, radiusUnits: 1.2, lifeTicks: 3 },
      );
    case 'dash':
      return spawnSparks(origin, { count: 6, radiusUnits: 3, lifeTicks: 8 });
    case 'parry':
      spawnFlash(origin, { radiusUnits: 4, peakLightLevel: 6, lifeTicks: 6 });
      spawnRing(withWhiteColor(origin), { fromRadiusUnits: 1, toRadiusUnits: 4, lifeTicks: 7 });
      return spawnSparks(origin, { count: 8, radiusUnits: 5, lifeTicks: 10 });
    case 'dash_through':
      return spawnCut(withWhiteColor(origin));
    case 'block':
      spawnFlash(origin, { radiusUnits: 9, peakLightLevel: 6, lifeTicks: 8 });
      spawnRing(withWhiteColor(origin), { fromRadiusUnits: 3, toRadiusUnits: 9, lifeTicks: 10 });
      spawnDebris(origin, { count: 10, radiusUnits: 8, lifeTicks: 14 });
      return spawnLabel(withWhiteColor(origin), { text: 'Blocked', score: 0, lifeTicks: 24 });
    case 'special_ready':
      spawnFlash(origin, { radiusUnits: 10, peakLightLevel: 5, lifeTicks: 12 });
      return spawnRing(withWhiteColor(origin), {
        fromRadiusUnits: 10,
        toRadiusUnits: 1.5,
        lifeTicks: 12,
      });
    case 'special':
      if (!isPartnerEvent) startScreenEffect(effects, 'shake', { lifeTicks: 3 });
      spawnFlash(origin, { radiusUnits: 10, peakLightLevel: 6, lifeTicks: 8 });
      return spawnSparks(origin, { count: 20, radiusUnits: 9, lifeTicks: 12 });
    case 'hurt':
      if (isPartnerEvent)
        return spawnSparks(redOrigin, { count: 12, radiusUnits: 6, lifeTicks: 12 });
      startScreenEffect(effects, 'shake', { lifeTicks: 6 });
      startScreenEffect(effects, 'hurt', { lifeTicks: 12 });
      spawnFlash(redOrigin, { radiusUnits: 12, peakLightLevel: 6, lifeTicks: 10 });
      return spawnSparks(redOrigin, { count: 26, radiusUnits: 9, lifeTicks: 16 });
    case 'fall':
      if (!isPartnerEvent) startScreenEffect(effects, 'hurt', { lifeTicks: 45 });
      spawnRing(withWhiteColor(origin), { fromRadiusUnits: 1, toRadiusUnits: 26, lifeTicks: 30 });
      spawnDebris(origin, { count: 10, radiusUnits: 10, lifeTicks: 36 });
      return spawnSparks(origin, { count: 70, radiusUnits: 18, lifeTicks: 40 });
    case 'revive':
      spawnFlash(
        { ...origin, color: SIGNAL_COLORS.good },
        { radiusUnits: 10, peakLightLevel: 5, lifeTicks: 12 },
      );
      return spawnRing(
        { ...origin, color: SIGNAL_COLORS.good },
        { fromRadiusUnits: 1, toRadiusUnits: 10, lifeTicks: 14 },
      );
    case 'pickup':
      if (findById(looks.icons, event.look)?.minor)
        return spawnSparks(origin, { count: 5, radiusUnits: 3, lifeTicks: 8 });
      spawnFlash(origin, { radiusUnits: 7, peakLightLevel: 5, lifeTicks: 10 });
      return spawnRing(origin, { fromRadiusUnits: 1, toRadiusUnits: 7, lifeTicks: 10 });
    case 'spawn':
      return spawnSparks(origin, { count: 6, radiusUnits: 3, lifeTicks: 8 });
    case 'hit':
      return spawnSparks(origin, { count: 3, radiusUnits: 3, lifeTicks: 6 });
    case 'kill':
      return spawnKillEffects(origin, event);
    case 'rage':
      startScreenEffect(effects, 'shake', { lifeTicks: 10 });
      spawnFlash(origin, { radiusUnits: 22, peakLightLevel: 6, lifeTicks: 16 });
      spawnRing(origin, { fromRadiusUnits: 3, toRadiusUnits: 28, lifeTicks: 20 });
      return spawnSparks(origin, { count: 40, radiusUnits: 16, lifeTicks: 22 });
    case 'spark':
      return spawnSparks(
        { ...origin, color: DUST_COLOR },
        { count: 3, radiusUnits: 2, lifeTicks: 6 },
      );
    case 'impact':
      if (event.radius >= HEAVY_IMPACT_UNITS) startScreenEffect(effects, 'shake', { lifeTicks: 4 });
      spawnRing(
        { ...origin, color: DUST_COLOR },
        { fromRadiusUnits: event.radius * 0.6, toRadiusUnits: event.radius * 1.4, lifeTicks: 9 },
      );
      return spawnSparks(
        { ...origin, color: DUST_COLOR },
        { count: 16, radiusUnits: event.radius * 1.6, lifeTicks: 14 },
      );
    case 'arc':
      return spawnLightning(
        { ...origin, color: looks.lightning ?? origin.color },
        { x: event.toX, y: event.toY },
      );
    case 'favour':
      return startScreenEffect(effects, event.rose ? 'favourRose' : 'favourFell', {
        lifeTicks: 15,
      });
    case 'bonus':
      return spawnLabel(
        { ...origin, color: SIGNAL_COLORS.good },
        { text: event.label, score: event.score, lifeTicks: 50 },
      );
  }
}

function spawnKillEffects(origin: EffectSpawnContext, event: GameEvent & { type: 'kill' }): void {
  if (event.rank === 'common') {
    spawnFlash(origin, { radiusUnits: 6, peakLightLevel: 5, lifeTicks: 10 });
    spawnSparks(origin, { count: 22, radiusUnits: 6.5, lifeTicks: 16 });
    return;
  }
  const { radiusUnits, crumbleTicks } =
    event.rank === 'boss'
      ? { radiusUnits: 32, crumbleTicks: 32 }
      : { radiusUnits: 18, crumbleTicks: 12 };
  startScreenEffect(origin.effects, 'shake', { lifeTicks: crumbleTicks + 6 });
  spawnGlyphDeath(origin, event.look, radiusUnits, crumbleTicks);
  spawnLabel(
    { ...withWhiteColor(origin), delayTicks: crumbleTicks },
    { text: '', score: event.score, lifeTicks: 50 },
  );
}
