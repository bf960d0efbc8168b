import { startGameLoop, type GameLoop } from './game-loop.ts';
import { createSceneRouter, type FirstScene } from './scenes/scene-router.ts';
import type { Services } from './services.ts';

/** Starts the game. It runs on the platform's clock until the platform calls `shutDown`. */
export async function startClient(services: Services, firstScene: FirstScene): Promise<void> {
  const { platform, store, settings, keyboard, career, runs, notices } = services;
  const router = createSceneRouter(services);
  let loop: GameLoop | null = null;
  let isShutDown = false;

  function shutDown(): string[] {
    isShutDown = true;
    loop?.stop();
    runs.leave();
    const keys = keyboard.learnedKeys();
    if (keys !== null) store.keyboardLayout.save({ keys });
    const coopMessages = router.shutDown();
    const lost = store.retryFailedWrites();
    const lossMessages =
      lost.length > 0 ? [`The latest changes were not saved: ${lost.join(', ')}.`] : [];
    return [...notices(), ...lossMessages, ...coopMessages];
  }

  // The devices open first, since even the first scene may quit, and quitting needs `shutDown`.
  const devices = platform.openDevices({
    settings: settings.current,
    keyboard,
    store,
    request: router.handleOutsideRequest,
    shutDown,
  });
  await router.start(firstScene);
  if (isShutDown) return;
  loop = startGameLoop({
    router,
    devices,
    settings,
    notices,
    decorate: career.decorate,
    clock: platform.clock,
    isRemote: platform.isRemote,
    noSoundMessage: platform.wording.noSound,
  });
}
