import { startTicker, systemClock } from '@void-gladiator/engine-loop';
import { TICKS_PER_SECOND, type Input, type Scene } from '@void-gladiator/protocol';
import { speedShare } from '../settings.ts';
import type { Director } from './director.ts';
import { pacedClock } from './paced-clock.ts';
import type { Stage } from './stage.ts';

export interface Loop {
  /** For a View that arrives between ticks. Of several that come at once, the last is drawn. */
  redraw(): void;
}

/** Runs the director's scenes on the stage until the process exits. */
export function startLoop(director: Director, stage: Stage): Loop {
  const { keyboard, renderer, settings } = stage;
  let shown = director.scene();
  let frame = shown.project();
  let fighting: Scene | null = null;
  let wasRedrawn = false;
  let isDrawDue = false;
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
    const isSoloFight = fighting !== null && director.coop() === null;
    return isSoloFight ? speedShare(settings) : 1;
  }

  function project(): void {
    // Some terminals let a glyph spill out of its cell, which only a full redraw wipes away.
    if (director.scene() !== shown) renderer.invalidate();
    shown = director.scene();
    frame = shown.project();
    renderer.advance(frame);
    isDrawDue = true;
  }

  function draw(): void {
    if (isDrawDue) stage.draw();
    isDrawDue = false;
  }

  function play(): void {
    const scene = director.scene();
    for (const request of scene.update(inputFor(scene))) director.carryOut(request);
    // While Views keep arriving they set the pace, so that a guest draws no more than a host.
    if (!wasRedrawn) project();
    wasRedrawn = false;
  }

  function waitForRoom(): void {
    const { ui } = keyboard.poll('menu', frame);
    if (ui.some(({ type }) => type === 'quit')) director.carryOut({ type: 'quit' });
    isDrawDue = true;
  }

  function tick(): void {
    const hasRoom = stage.hasRoom();
    director.coop()?.keepUp(hasRoom);
    if (hasRoom) play();
    else waitForRoom();
  }

  startTicker(
    { ticksPerSecond: TICKS_PER_SECOND, tick, frame: draw },
    pacedClock(systemClock, pace),
  );
  return {
    redraw() {
      project();
      wasRedrawn = true;
      queueMicrotask(draw);
    },
  };
}
