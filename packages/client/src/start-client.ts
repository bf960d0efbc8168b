import { startGameLoop, type GameLoop } from './game-loop.ts';
import { createSceneRouter, type FirstScene } from './scenes/scene-router.ts';
import type { Services } from './services.ts';

/** Starts the game. It runs on the platform's clock until the platform calls `shutDown`. */
export async function startClient(services: Services, firstScene: FirstScene): Promise<void> {
  const { platform, store, settings, runs } = services;
  let loop: GameLoop | null = null;

  const router = createSceneRouter(services, () => loop?.redraw());
  await router.start(firstScene);

  const devices = platform.openDevices({
    settings: settings.current,
    store,
    shutDown() {
      loop?.stop();
      runs.leave();
      const coopMessages = router.shutDown();
      return [...services.notices(), ...coopMessages];
    },
  });
  loop = startGameLoop({ router, devices, settings, clock: platform.clock });
}
