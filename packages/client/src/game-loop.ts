import { createScaledClock, startTicker } from '@void-gladiator/engine-loop';
import {
  TICKS_PER_SECOND,
  type Frame,
  type Input,
  type LiveSettings,
  type Scene,
} from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import { gameSpeedFactor } from './live-settings.ts';
import { createNoticeBanner } from './notice-banner.ts';
import type { Devices } from './platform.ts';
import type { SceneRouter } from './scenes/scene-router.ts';
import { createSoundSwitch } from './sound-switch.ts';

export interface GameLoop {
  stop(): void;
}

export type GameLoopRouter = Pick<SceneRouter, 'scene' | 'update' | 'handle' | 'coop'>;

interface GameLoopOptions {
  router: GameLoopRouter;
  devices: Devices;
  settings: LiveSettings;
  notices(): readonly string[];
  /** Adds what is shown whatever the scene. */
  decorate(frame: Frame): Frame;
  clock: Clock;
  isRemote: boolean;
  noSoundMessage: string;
}

/** The one loop for solo play, co-op, replays and Proofs: poll input, update the scene, play, draw. */
export function startGameLoop(options: GameLoopOptions): GameLoop {
  const { router, devices, settings, notices, decorate, clock, isRemote } = options;
  const { input, display, speaker } = devices;
  const sound = createSoundSwitch(settings, isRemote, speaker, options.noSoundMessage);
  const addNoticeBanner = createNoticeBanner(notices);
  let shownScene = router.scene();
  let frame = shownScene.project();
  /** The scene that was in `fight` input mode on the last tick, if any. */
  let fightScene: Scene | null = null;
  let needsDraw = false;
  let hasDrawn = false;
  let isStopped = false;

  function tick(): void {
    const isLargeEnough = display.isLargeEnough();
    router.coop()?.beforeTick(isLargeEnough);
    if (isStopped) return;
    if (!isLargeEnough) return waitForLargerWindow();

    router.update(pollInput(router.scene()));
    if (!isStopped) projectFrame();
  }

  /** Auto-fire is sent whenever a fight begins or resumes, since Settings may have changed it. */
  function pollInput(scene: Scene): Input {
    const mode = scene.inputMode();
    const polled = input.poll(mode, frame);
    const isFightStart = mode === 'fight' && fightScene !== scene;
    fightScene = mode === 'fight' ? scene : null;
    if (isFightStart)
      polled.actions.unshift({ type: 'auto_fire', on: settings.current().autoFire });
    if (!scene.usesMuteKey) sound.handleCommands(polled.ui);
    return polled;
  }

  function waitForLargerWindow(): void {
    const { ui } = input.poll('menu', frame);
    if (ui.some(({ type }) => type === 'quit')) router.handle({ type: 'quit' });
    needsDraw = true;
  }

  function projectFrame(): void {
    // Some terminals let a glyph spill out of its cell, and only a full repaint removes that.
    if (router.scene() !== shownScene) display.invalidate();
    shownScene = router.scene();
    frame = decorate(shownScene.project());
    // In a fight, a banner would hide the HUD.
    if (shownScene.inputMode() !== 'fight') frame = addNoticeBanner(frame);
    // Sound waits for the first draw, so that it adds nothing to start-up.
    if (hasDrawn && sound.isOn()) speaker.play(frame);
    else speaker.stop();
    display.setFrame(sound.addMessage(frame));
    needsDraw = true;
  }

  function draw(): void {
    if (needsDraw && !isStopped) display.draw();
    hasDrawn ||= needsDraw;
    needsDraw = false;
  }

  /** The Game speed setting slows only a solo fight. */
  const speed = (): number =>
    fightScene !== null && router.coop() === null ? gameSpeedFactor(settings) : 1;

  display.setFrame(frame);
  const ticker = startTicker(
    { ticksPerSecond: TICKS_PER_SECOND, tick, frame: draw },
    createScaledClock(clock, speed),
  );

  return {
    stop() {
      isStopped = true;
      ticker.stop();
    },
  };
}
