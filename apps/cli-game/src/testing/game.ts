import { expect, vi } from 'vitest';
import { createDirector } from '../game/director.ts';
import { createRunKeeper } from '../game/run-keeper.ts';
import { openSaves } from '../saves.ts';
import { openSettings } from '../settings.ts';
import { scratchFolder } from './scratch.ts';

/** The game with no terminal. */
export function openGame(opening, folder = scratchFolder()) {
  const saves = openSaves(folder);
  const settings = openSettings(saves.store);
  const runs = createRunKeeper(saves.store, () => settings.current().gameSpeed < 100);
  const director = createDirector(opening, { saves, runs, settings, quit: vi.fn() });
  const frame = () => director.scene().project();

  /** Stands still, and takes whatever is offered. */
  function playUntil(isDone) {
    for (let tick = 0; !isDone(frame()); tick++) {
      expect(tick).toBeLessThan(30_000);
      const ui = frame().arena.view.phase === 'choice' ? [{ type: 'confirm' }] : [];
      director.scene().update({ actions: [], ui, quietMs: 10_000 }).forEach(director.carryOut);
    }
  }

  const send = (...ui) =>
    director.scene().update({ actions: [], ui, quietMs: 10_000 }).forEach(director.carryOut);
  return {
    send,
    click: (region) => send({ type: 'click', region }),
    text: () => JSON.stringify(frame().screen),
    setSpeed: (gameSpeed) => settings.change({ ...settings.current(), gameSpeed }),
    settings,
    director,
    runs,
    frame,
    playUntil,
    saved: () => saves.store.savedRuns.list(),
    stored: () => saves.store.records().recent,
  };
}
