import { MAX_FAVOUR, type Rgb, type SpectatorPose, type View } from '@void-gladiator/protocol';
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import { allowsDecorativeMotion, decorativeAnimationTick } from '../animation.ts';
import { isScreenEffectActive, type VisualEffectState } from '../effects/effect-state.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import type { Seat } from './seats.ts';

export interface CrowdMood {
  /** From 0 at the lowest Favour to 1 at the highest. */
  excitement: number;
  /** After a boss's death or a victory, everyone is on their feet. */
  isCheering: boolean;
  /** The colour that a mastery has the crowd hold up, if any. */
  heldColor: Rgb | null;
  /** How far a wave has run across the stands, from 0 to 1, if there is one. */
  wave: number | null;
  tick: number;
}

/** How far the excitement must pass a spectator's reserve before they raise their arms. */
const CHEER_MARGIN = 0.25;
/** The shares of the spectators who have a cloth to wave, and who hold up a mastery's colour. */
const FLAG_SHARE = 0.3;
const HOLD_SHARE = 0.5;
/** `crest` and `trough` are the shares of the width that are up, and seated on each side of it. */
const WAVE = { periodTicks: 5 * TICKS_PER_SECOND, crest: 0.07, trough: 0.15 };

export function readCrowdMood(
  context: PixelPaintContext,
  view: View,
  effects: VisualEffectState,
): CrowdMood {
  const { masteries, icons } = context.looks;
  const school = view.players
    .flatMap(({ schools = [] }) => schools)
    .find(({ id, tier }) => tier === 'mastery' && masteries?.[id]?.heldByCrowd);
  const tick = Math.floor(decorativeAnimationTick(context));
  const isCheering = isScreenEffectActive(effects, 'cheer') || view.hud.banner?.kind === 'victory';
  const hasWave = view.hud.favour >= MAX_FAVOUR && !isCheering && allowsDecorativeMotion(context);
  return {
    excitement: isCheering ? 1 : (view.hud.favour - 1) / (MAX_FAVOUR - 1),
    isCheering,
    heldColor: (school && icons[school.id]?.color) ?? null,
    wave: hasWave ? (tick % WAVE.periodTicks) / WAVE.periodTicks : null,
    tick,
  };
}

/** `across` is the seat's place from the left of the stands to the right, from 0 to 1. */
export function spectatorPose(mood: CrowdMood, seat: Seat, across: number): SpectatorPose {
  if (seat.isBehind) return 'sit';
  if (mood.heldColor !== null && seat.habit > 1 - HOLD_SHARE) return 'hold';
  if (mood.wave !== null) {
    const distance = Math.abs(((across - mood.wave + 1.5) % 1) - 0.5);
    if (distance < WAVE.crest) return 'cheer';
    if (distance < WAVE.trough) return 'sit';
  }
  const keenness = mood.isCheering ? 1 : mood.excitement - seat.reserve;
  if (keenness <= 0) return 'sit';
  if (keenness <= CHEER_MARGIN) return 'stand';
  return seat.habit < FLAG_SHARE ? 'flag' : 'cheer';
}
