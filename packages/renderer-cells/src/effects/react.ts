import type { GameEvent, Looks } from '@void-gladiator/protocol';
import { formatNumber } from '@void-gladiator/ui';
import { offset, pointOf } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { championDeath, debris, flash, label, lightning, ring, sparks, white } from './bursts.ts';
import { cue, type Effects, type Origin } from './effects.ts';

const DUST = 0xa9a2c4;
/** A blow on the floor shakes the picture from this radius up. */
const HEAVY_IMPACT_UNITS = 5;

/** Starts the effects that show one event. What befalls a partner neither shakes nor alarms. */
export function react(
  effects: Effects,
  event: GameEvent,
  looks: Looks,
  localPlayer: number | null,
): void {
  const isPartners = localPlayer !== null && 'player' in event && event.player !== localPlayer;
  const lookColor =
    'look' in event ? (looks.actors[event.look] ?? looks.icons[event.look])?.color : undefined;
  const here: Origin = { effects, at: pointOf(event), color: lookColor ?? THEME.accent };
  const red = { ...here, color: THEME.danger };
  switch (event.type) {
    case 'fire':
      return sparks({ ...here, at: offset(event, event.facing, 2) }, 1, 1.2, 3);
    case 'dash':
      return sparks(here, 6, 3, 8);
    case 'parry':
      flash(here, 4, 6, 6);
      ring(white(here), 1, 4, 7);
      return sparks(here, 8, 5, 10);
    case 'special_ready':
      flash(here, 10, 5, 12);
      return ring(white(here), 10, 1.5, 12);
    case 'special':
      if (!isPartners) cue(effects, 'shake', 3);
      flash(here, 10, 6, 8);
      return sparks(here, 20, 9, 12);
    case 'hurt':
      if (isPartners) return sparks(red, 12, 6, 12);
      cue(effects, 'shake', 6);
      cue(effects, 'alarm', 12);
      flash(red, 12, 6, 10);
      return sparks(red, 26, 9, 16);
    case 'fall':
      if (!isPartners) cue(effects, 'alarm', 45);
      ring(white(here), 1, 26, 30);
      debris(here, 10, 10, 36);
      return sparks(here, 70, 18, 40);
    case 'revive':
      flash({ ...here, color: THEME.good }, 10, 5, 12);
      return ring({ ...here, color: THEME.good }, 1, 10, 14);
    case 'pickup':
      flash(here, 7, 5, 10);
      return ring(here, 1, 7, 10);
    case 'spawn':
      return sparks(here, 6, 3, 8);
    case 'hit':
      if (!effects.struck.has(event.enemy)) effects.struck.set(event.enemy, effects.tick);
      return sparks(here, 3, 3, 6);
    case 'kill':
      return reactToKill(here, event);
    case 'rage':
      cue(effects, 'shake', 10);
      flash(here, 22, 6, 16);
      ring(here, 3, 28, 20);
      return sparks(here, 40, 16, 22);
    case 'spark':
      return sparks({ ...here, color: DUST }, 3, 2, 6);
    case 'impact':
      if (event.radius >= HEAVY_IMPACT_UNITS) cue(effects, 'shake', 4);
      ring({ ...here, color: DUST }, event.radius * 0.6, event.radius * 1.4, 9);
      return sparks({ ...here, color: DUST }, 16, event.radius * 1.6, 14);
    case 'arc':
      return lightning(here, { x: event.toX, y: event.toY });
    case 'favour':
      return cue(effects, event.rose ? 'favourRose' : 'favourFell', 15);
    case 'bonus':
      return label(
        { ...here, color: THEME.good },
        `${event.label} +${formatNumber(event.score)}`,
        50,
      );
  }
}

function reactToKill(here: Origin, event: GameEvent & { type: 'kill' }): void {
  const score = `+${formatNumber(event.score)}`;
  if (event.rank === 'common') {
    flash(here, 6, 5, 10);
    sparks(here, 22, 6.5, 16);
    if (event.score > 0) label(white(here), score, 20);
    return;
  }
  const { units, throesTicks } =
    event.rank === 'boss' ? { units: 32, throesTicks: 32 } : { units: 18, throesTicks: 12 };
  cue(here.effects, 'shake', throesTicks + 6);
  championDeath(here, event.look, units, throesTicks);
  label({ ...white(here), delayTicks: throesTicks }, score, 50);
}
