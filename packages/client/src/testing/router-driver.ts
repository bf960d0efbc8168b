import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { expect } from 'vitest';
import { createSceneRouter } from '../scenes/scene-router.ts';
import { createServices } from '../services.ts';
import { createMemoryPlatform } from './memory-platform.ts';

/** The scenes and services with no game loop, so that a test sends commands one tick at a time. */
export function openGame(firstRequest, disk = createMemoryDisk(), overrides = {}) {
  const platform = createMemoryPlatform({ disk, ...overrides });
  const services = createServices(platform);
  const { store, settings, runs } = services;
  const router = createSceneRouter(services);
  router.handle(firstRequest);

  const frame = () => router.scene().project();

  function send(...ui) {
    platform.clock.advance(1);
    router.update({ actions: [], ui, actionKeysIdleMs: 10_000 });
  }

  /** Stands still, and takes whatever upgrade is offered. */
  function playUntil(isDone) {
    for (let tick = 0; !isDone(frame()); tick++) {
      if (tick > 30_000) expect.fail(`Never reached ${isDone}`);
      send(...(frame().arena.view.phase === 'choice' ? [{ type: 'confirm' }] : []));
    }
  }

  return {
    platform,
    services,
    router,
    runs,
    settings,
    frame,
    send,
    playUntil,
    click: (region) => send({ type: 'click', region }),
    text: () => JSON.stringify(frame().screen),
    setSpeed: (gameSpeed) => settings.change({ ...settings.current(), gameSpeed }),
    saved: () => store.savedRuns.list(),
    stored: () => store.records().recent,
  };
}
