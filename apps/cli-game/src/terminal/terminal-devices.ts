import type { ClientHandle, Devices } from '@void-gladiator/client';
import { LOOKS } from '@void-gladiator/content';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import type { openTerminalSession } from '@void-gladiator/engine-loop/node';
import { isPlayableWindow, type TextByGlyphs } from '@void-gladiator/protocol';
import { createAnsiRenderer } from '@void-gladiator/renderer-ansi';
import type { Clock } from '@void-gladiator/shared';
import { createTerminalInput, type TerminalInput } from '@void-gladiator/terminal-input';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';
import { printMessages } from '../output/print-messages.ts';
import { detectColorDepth } from './detection/color-depth.ts';
import { detectGlyphSet } from './detection/glyph-set.ts';

/** The terminal's keyboard, mouse and screen. */
export interface TerminalDevices extends Omit<Devices, 'speaker'> {
  input: TerminalInput;
  /** Also passes all text from the terminal to this listener, before it is decoded. */
  onRawInput(listener: (text: string) => void): void;
  copy(text: string): void;
  /** Prints the text after the terminal is restored, once however often it is given. */
  printOnExit(text: TextByGlyphs): void;
  /** Restores the terminal, and shuts the client down. It also runs however the process exits. */
  close(): void;
}

/** Connects the key decoder and the renderer to the session that `openSession` opens. */
export function openTerminalDevices(
  { settings, keyboard, store, shutDown }: ClientHandle,
  clock: Clock,
  openSession: typeof openTerminalSession,
): TerminalDevices {
  const detectedColors = detectColorDepth().value;
  const detectedGlyphs = detectGlyphSet().value;
  const renderer = createAnsiRenderer(LOOKS, PIXEL_ART);
  const input = createTerminalInput({
    nowMs: clock.nowMs,
    settings,
    keyboard,
    repeatTiming: store.repeatTiming.load(),
    onSignal: (signal) =>
      signal === 'suspend' ? session.suspend() : process.exit(EXIT_CODES.interrupted),
    regionAt: renderer.regionAt,
    arenaPointAt: renderer.arenaPointAt,
  });
  const inputListeners = [input.receive];
  const exitTexts = new Map<string, TextByGlyphs>();

  function glyphSet(): keyof TextByGlyphs {
    const { glyphs } = settings();
    return glyphs === 'auto' ? detectedGlyphs : glyphs;
  }

  /** After a resize or Ctrl-Z, the screen's contents and the keys held are both unknown. */
  function reset(): void {
    input.focusLost();
    renderer.invalidate();
  }

  const session = openSession({
    onInput: (text) => inputListeners.forEach((listener) => listener(text)),
    onResize: reset,
    onResume: reset,
    onExit() {
      const timing = input.learnedRepeatTiming();
      if (timing !== null) store.repeatTiming.save(timing);
      printMessages(shutDown());
      for (const text of exitTexts.values()) console.log(`\n${text[glyphSet()]}`);
    },
  });

  function draw(): void {
    const { bindings, colors, graphics, palette, motion, effects } = settings();
    const style = {
      colors: colors === 'auto' ? detectedColors : colors,
      glyphs: glyphSet(),
      graphics,
      palette,
      motion,
      effects,
    };
    session.setMouse(input.needsMouseReports());
    session.flush(() =>
      renderer.render({ ...session.size(), ...style, keys: keyboard.keymap(bindings).labels }),
    );
  }

  const isLargeEnough = (): boolean => isPlayableWindow(session.size());

  return {
    input,
    display: { setFrame: renderer.advance, draw, invalidate: renderer.invalidate, isLargeEnough },
    onRawInput: (listener) => void inputListeners.push(listener),
    copy: session.copy,
    printOnExit: (text) => void exitTexts.set(text.unicode, text),
    close: session.close,
  };
}
