import { LOOKS } from '@void-gladiator/content';
import { openTerminalSession } from '@void-gladiator/engine-loop';
import type { Store } from '@void-gladiator/persistence';
import { MIN_WINDOW, type LiveSettings } from '@void-gladiator/protocol';
import { keyLabels } from '@void-gladiator/input';
import { createRenderer, type BoardPainter, type Renderer } from '@void-gladiator/renderer-ansi';
import { createKeyboard, type Keyboard } from '@void-gladiator/terminal-input';
import { detectedColors } from '../arguments/display.ts';
import { EXIT } from '../exit.ts';

/** The terminal, wired to a keyboard and a renderer. It is restored when the process exits. */
export interface Stage {
  keyboard: Keyboard;
  renderer: Renderer;
  settings: LiveSettings;
  hasRoom(): boolean;
  draw(): void;
}

interface StageOptions {
  settings: LiveSettings;
  store: Store;
  paintBoard?: BoardPainter;
  /** Sees all input, as the keyboard does. */
  onInput?(text: string): void;
  /** Called once, on every way out, after the terminal is restored. It cannot wait for anything. */
  onExit(): void;
}

export function openStage({ settings, store, paintBoard, onInput, onExit }: StageOptions): Stage {
  const detected = detectedColors();
  const renderer = createRenderer(LOOKS, paintBoard);
  const keyboard = createKeyboard({
    now: () => performance.now(),
    settings: settings.current,
    repeat: store.repeatTiming(),
    onSignal: (signal) =>
      signal === 'suspend' ? session.suspend() : process.exit(EXIT.interrupted),
    regionAt: renderer.regionAt,
    arenaPointAt: renderer.arenaPointAt,
  });

  function startAfresh(): void {
    keyboard.focusLost();
    renderer.invalidate();
  }

  const session = openTerminalSession({
    onInput(text) {
      keyboard.receive(text);
      onInput?.(text);
    },
    onResize: startAfresh,
    onResume: startAfresh,
    onExit() {
      const repeat = keyboard.learnedRepeat();
      if (repeat !== null) store.saveRepeatTiming(repeat);
      onExit();
    },
  });

  function draw(): void {
    const { mouse, bindings, colors, glyphs, palette, motion, effects } = settings.current();
    const look = {
      colors: colors === 'auto' ? detected : colors,
      glyphs,
      palette,
      motion,
      effects,
    };
    session.setMouse(mouse);
    session.flush(() => renderer.render({ ...session.size(), ...look, keys: keyLabels(bindings) }));
  }

  return {
    keyboard,
    renderer,
    settings,
    hasRoom() {
      const { columns, rows } = session.size();
      return columns >= MIN_WINDOW.columns && rows >= MIN_WINDOW.rows;
    },
    draw,
  };
}
