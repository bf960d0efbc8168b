import { startTicker } from '@void-gladiator/engine-loop';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import type { Director } from './director.ts';
import type { Stage } from './stage.ts';

/** Runs the director's scenes on the stage until the process exits. */
export function startLoop(director: Director, stage: Stage): void {
  const { keyboard, renderer } = stage;
  let frame = director.scene().project();
  renderer.advance(frame);

  function tick(): void {
    const scene = director.scene();
    const input = keyboard.poll(scene.inputMode(), frame);
    for (const request of scene.update(input)) director.carryOut(request);
    // Some terminals let a glyph spill out of its cell, which only a full redraw wipes away.
    if (director.scene() !== scene) renderer.invalidate();
    frame = director.scene().project();
    renderer.advance(frame);
  }

  function waitForRoom(): void {
    const { ui } = keyboard.poll('menu', frame);
    if (ui.some(({ type }) => type === 'quit')) director.carryOut({ type: 'quit' });
  }

  startTicker({
    ticksPerSecond: TICKS_PER_SECOND,
    tick: () => (stage.hasRoom() ? tick() : waitForRoom()),
    frame: stage.draw,
  });
}
