// The field codecs that several parts of the View share, each with its range and precision. Replays
// depend on these codecs: a range may be widened, but a precision must never change.
import { MAX_FAVOUR, type EnemyView } from '../view.ts';
import { fixedPointCodec, angleCodec, enumCodec, printableTextCodec } from './field-codecs.ts';
import { VELOCITY_PRECISION } from './predictors.ts';

/**
 * Positions are stored to 1/16 of a unit, which is finer than a Braille dot in the largest window.
 */
const STEPS_PER_UNIT = 16;

export const POSITION_CODEC = fixedPointCodec(-256, 256, STEPS_PER_UNIT);
export const DISTANCE_CODEC = fixedPointCodec(0, 256, STEPS_PER_UNIT);
export const VELOCITY_CODEC = fixedPointCodec(-64, 64, STEPS_PER_UNIT * VELOCITY_PRECISION);
export const HEADING_CODEC = angleCodec(256);
export const ENTITY_ID_CODEC = fixedPointCodec(-1e9, 1e9);
export const COUNT_CODEC = fixedPointCodec(0, 9999);
export const SCORE_CODEC = fixedPointCodec(0, 1e15);
export const FAVOUR_LEVEL_CODEC = fixedPointCodec(1, MAX_FAVOUR);
export const FRACTION_CODEC = fixedPointCodec(0, 1, 128);
/** A fraction of health. It is rounded up, so that a living enemy never shows 0. */
export const HEALTH_FRACTION_CODEC = fixedPointCodec(0, 1, 256, Math.ceil);
export const SHORT_TEXT_CODEC = printableTextCodec(80);
export const LONG_TEXT_CODEC = printableTextCodec(400);
export const ENEMY_RANK_CODEC = enumCodec<EnemyView['rank']>({ common: 0, elite: 1, boss: 2 });
