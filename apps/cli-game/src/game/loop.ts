import { startTicker, systemClock } from '@void-gladiator/engine-loop';
import { TICKS_PER_SECOND, type Input, type Scene } from '@void-gladiator/protocol';
import { speedShare } from '../settings.ts';
import type { Director } from './director.ts';
import { pacedClock } from './paced-clock.ts';
import type { Stage } from './stage.ts';

/** Runs the director's scenes on the stage until the process exits. */
export function startLoop(director: Director, stage: Stage): void {
  const { keyboard, renderer, settings } = stage;
  let frame = director.scene().project();
  let fighting: Scene | null = null;
  renderer.advance(frame);

  /** A run hears of auto-fire whenever its fight begins or resumes: a menu may have changed it. */
  function inputFor(scene: Scene): Input {
    const mode = scene.inputMode();
    const input = keyboard.poll(mode, frame);
    const begins = mode === 'fight' && fighting !== scene;
    fighting = mode === 'fight' ? scene : null;
    if (begins) input.actions.unshift({ type: 'auto_fire', on: settings.current().autoFire });
    return input;
  }

  function pace(): number {
    const isSoloFight = fighting !== null && frame.arena?.view.players.length === 1;
    return isSoloFight ? speedShare(settings) : 1;
  }

  function tick(): void {
    const scene = director.scene();
    const input = inputFor(scene);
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

  startTicker(
    {
      ticksPerSecond: TICKS_PER_SECOND,
      tick: () => (stage.hasRoom() ? tick() : waitForRoom()),
      frame: stage.draw,
    },
    pacedClock(systemClock, pace),
  );
}
