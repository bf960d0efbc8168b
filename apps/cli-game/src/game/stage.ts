import { LOOKS } from '@void-gladiator/content';
import { openTerminalSession } from '@void-gladiator/engine-loop';
import type { Store } from '@void-gladiator/persistence';
import { SMALLEST_WINDOW } from '@void-gladiator/protocol';
import { createRenderer, type Renderer } from '@void-gladiator/renderer-ansi';
import {
  createKeyboard,
  DEFAULT_KEYBOARD_SETTINGS,
  keyLabels,
  type Keyboard,
} from '@void-gladiator/terminal-input';
import type { Appearance } from '../arguments/display.ts';
import { EXIT } from '../exit.ts';

/** The terminal, wired to a keyboard and a renderer. It is restored when the process exits. */
export interface Stage {
  keyboard: Keyboard;
  renderer: Renderer;
  hasRoom(): boolean;
  draw(): void;
}

interface StageOptions {
  appearance: Appearance;
  store: Store;
  /** Sees all input, as the keyboard does. */
  onInput?(text: string): void;
  /** Called once, on every way out, after the terminal is restored. It cannot wait for anything. */
  onExit(): void;
}

export function openStage({ appearance, store, onInput, onExit }: StageOptions): Stage {
  const keys = keyLabels(DEFAULT_KEYBOARD_SETTINGS.bindings);
  const renderer = createRenderer(LOOKS);
  const keyboard = createKeyboard({
    now: () => performance.now(),
    settings: () => DEFAULT_KEYBOARD_SETTINGS,
    repeat: store.repeatTiming(),
    onSignal: (signal) =>
      signal === 'suspend' ? session.suspend() : process.exit(EXIT.interrupted),
    regionAt: renderer.regionAt,
    arenaPointAt: renderer.arenaPointAt,
  });

  function startAfresh(): void {
    keyboard.lookAway();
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

  return {
    keyboard,
    renderer,
    hasRoom() {
      const { columns, rows } = session.size();
      return columns >= SMALLEST_WINDOW.columns && rows >= SMALLEST_WINDOW.rows;
    },
    draw: () =>
      session.flush(() =>
        renderer.render({
          palette: 'standard',
          motion: 'full',
          effects: 'full',
          ...session.size(),
          ...appearance,
          keys,
        }),
      ),
  };
}
