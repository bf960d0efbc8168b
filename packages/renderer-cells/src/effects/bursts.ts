// The pieces that reactions to events are made of.
import { nextBetween, nextFraction, offset, pick, polar, type Vec } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { emit, type Origin } from './effects.ts';

const DEBRIS = ['▪', '▖', '▝', '▘', '▗', '▚'];

export const white = (origin: Origin): Origin => ({ ...origin, color: THEME.strong });

export function sparks(origin: Origin, count: number, units: number, lifeTicks: number): void {
  const { random } = origin.effects;
  for (let i = 0; i < count; i++) {
    const reach = polar(nextFraction(random), units * nextBetween(random, 0.3, 1));
    const life = lifeTicks * nextBetween(random, 0.6, 1);
    emit(i % 4 === 3 ? white(origin) : origin, { kind: 'spark', reach }, life);
  }
}

export function debris(origin: Origin, count: number, units: number, lifeTicks: number): void {
  const { random } = origin.effects;
  for (let i = 0; i < count; i++) {
    const reach = polar(nextFraction(random), units * nextBetween(random, 0.4, 1));
    emit(
      origin,
      { kind: 'spark', reach, glyph: pick(random, DEBRIS) },
      lifeTicks * nextBetween(random, 0.6, 1),
    );
  }
}

export const flash = (origin: Origin, radius: number, peak: number, lifeTicks: number): void =>
  emit(origin, { kind: 'flash', radius, peak }, lifeTicks);

export const ring = (
  origin: Origin,
  fromRadius: number,
  toRadius: number,
  lifeTicks: number,
): void => emit(origin, { kind: 'ring', fromRadius, toRadius }, lifeTicks);

export const label = (origin: Origin, text: string, lifeTicks: number): void =>
  emit(origin, { kind: 'label', text }, lifeTicks);

export function lightning(origin: Origin, to: Vec): void {
  const { at, effects } = origin;
  const kinks = [0.2, 0.4, 0.6, 0.8].map((share) => {
    const onLine = { x: at.x + (to.x - at.x) * share, y: at.y + (to.y - at.y) * share };
    return offset(onLine, nextFraction(effects.random), 1.2);
  });
  emit(origin, { kind: 'lightning', path: [...kinks, to] }, 6);
}

/** The body cracks under a run of small blasts for `throesTicks`, then bursts in rings and rubble. */
export function championDeath(
  origin: Origin,
  look: string,
  units: number,
  throesTicks: number,
): void {
  const { random } = origin.effects;
  emit(origin, { kind: 'ruin', look }, throesTicks);
  for (let delayTicks = 0; delayTicks < throesTicks; delayTicks += 5) {
    const at = offset(origin.at, nextFraction(random), units * 0.15);
    sparks({ ...origin, at, delayTicks }, 14, units * 0.3, 14);
    flash({ ...origin, at, delayTicks }, units * 0.2, 6, 7);
  }
  const finale = { ...origin, delayTicks: throesTicks };
  flash(finale, units * 0.8, 6, 24);
  sparks(finale, units * 4, units, 40);
  debris(finale, units, units * 0.7, 44);
  ring(white(finale), 2, units * 1.4, 22);
  ring({ ...finale, delayTicks: throesTicks + 4 }, 2, units, 24);
}
