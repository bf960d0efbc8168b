import { expect, test } from 'vitest';
import { startTicker } from './ticker.ts';

/** A 30 Hz ticker on a clock that moves only when told. `log` has a t a tick and an F a frame. */
function tickerOnFakeClock(onTick = () => {}) {
  const rig = { nowMs: 500, timer: null, log: '' };
  const clock = {
    nowMs: () => rig.nowMs,
    after(delayMs, call) {
      rig.timer = { delayMs, call };
      return () => (rig.timer = null);
    },
  };
  const tick = () => {
    rig.log += 't';
    onTick(rig);
  };
  rig.ticker = startTicker({ ticksPerSecond: 30, tick, frame: () => (rig.log += 'F') }, clock);
  rig.fire = (lateMs = 0) => {
    const { delayMs, call } = rig.timer;
    rig.timer = null;
    rig.nowMs += Math.trunc(delayMs) + lateMs;
    call();
  };
  return rig;
}

test('late timers and slow ticks cause no drift', () => {
  const rig = tickerOnFakeClock((rig) => (rig.nowMs += 7));
  while (rig.nowMs < 500 + 60_000) rig.fire(3);
  expect(rig.log).toBe('tF'.repeat(1801));
});

test('the delay is rounded up', () => {
  const rig = tickerOnFakeClock();
  rig.fire();
  expect(rig.timer.delayMs).toBe(34);
});

test('a timer that fires early neither ticks nor draws', () => {
  const rig = tickerOnFakeClock();
  rig.fire();
  rig.fire(-2);
  expect(rig.log).toBe('tF');
  rig.fire();
  expect(rig.log).toBe('tFtF');
});

test('after a stall, four ticks catch up under one frame and the rest are dropped', () => {
  const rig = tickerOnFakeClock();
  rig.fire(5010);
  rig.fire();
  expect(rig.log).toBe('ttttFtF');
});

test('stopping cancels the next tick', () => {
  const rig = tickerOnFakeClock();
  rig.fire();
  rig.ticker.stop();
  expect(rig.timer).toBeNull();
});

test('stopping inside a tick ends the burst and draws nothing', () => {
  const rig = tickerOnFakeClock((rig) => rig.ticker.stop());
  rig.fire(5000);
  expect(rig).toMatchObject({ log: 't', timer: null });
});
