import { expect, test, vi } from 'vitest';
import { createManualClock } from '@void-gladiator/shared/testing';
import { createScaledClock } from './scaled-clock.ts';

test('time passes at the current speed, and does not jump when the speed changes', () => {
  const real = createManualClock();
  let speed = 0.5;
  const clock = createScaledClock(real, () => speed);
  real.advance(100);
  expect(clock.nowMs()).toBe(50);
  speed = 1;
  real.advance(100);
  expect(clock.nowMs()).toBe(150);
});

test('at half speed, a timer takes twice as long', () => {
  const real = createManualClock();
  const call = vi.fn();
  createScaledClock(real, () => 0.5).after(10, call);
  real.advance(19);
  expect(call).not.toHaveBeenCalled();
  real.advance(1);
  expect(call).toHaveBeenCalledOnce();
});
