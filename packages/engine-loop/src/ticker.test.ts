import { expect, test } from 'vitest';
import { startTicker } from './ticker.ts';

/**
 * Starts a 30 Hz ticker on a fake clock. `log` gains a `t` for each tick and an `F` for each frame.
 */
function startTestTicker(onTick = () => {}) {
  const fixture = { nowMs: 500, timer: null, log: '' };
  const clock = {
    nowMs: () => fixture.nowMs,
    after(delayMs, call) {
      fixture.timer = { delayMs, call };
      return () => (fixture.timer = null);
    },
  };
  const tick = () => {
    fixture.log += 't';
    onTick(fixture);
  };
  fixture.ticker = startTicker(
    { ticksPerSecond: 30, tick, frame: () => (fixture.log += 'F') },
    clock,
  );
  fixture.fire = (lateMs = 0) => {
    const { delayMs, call } = fixture.timer;
    fixture.timer = null;
    fixture.nowMs += Math.trunc(delayMs) + lateMs;
    call();
  };
  return fixture;
}

test('late timers and slow ticks cause no drift', () => {
  const fixture = startTestTicker((fixture) => (fixture.nowMs += 7));
  while (fixture.nowMs < 500 + 60_000) fixture.fire(3);
  expect(fixture.log).toBe('tF'.repeat(1801));
});

test('the delay is rounded up', () => {
  const fixture = startTestTicker();
  fixture.fire();
  expect(fixture.timer.delayMs).toBe(34);
});

test('a timer that fires early neither ticks nor draws', () => {
  const fixture = startTestTicker();
  fixture.fire();
  fixture.fire(-2);
  expect(fixture.log).toBe('tF');
  fixture.fire();
  expect(fixture.log).toBe('tFtF');
});

test('after a stall, four ticks catch up under one frame and the rest are dropped', () => {
  const fixture = startTestTicker();
  fixture.fire(5010);
  fixture.fire();
  expect(fixture.log).toBe('ttttFtF');
});

test('stopping cancels the next tick', () => {
  const fixture = startTestTicker();
  fixture.fire();
  fixture.ticker.stop();
  expect(fixture.timer).toBeNull();
});

test('stopping inside a tick ends the burst and draws nothing', () => {
  const fixture = startTestTicker((fixture) => fixture.ticker.stop());
  fixture.fire(5000);
  expect(fixture).toMatchObject({ log: 't', timer: null });
});
