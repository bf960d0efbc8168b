import { DEFAULT_BINDINGS } from '@void-gladiator/protocol';
import { createKeyboard } from '../layouts/keyboard.ts';
import { describe, expect, it } from 'vitest';
import { toBoardCommands } from './board.ts';

const commandsFor = (event, bindings = DEFAULT_BINDINGS) =>
  toBoardCommands(event, {
    keymap: () => createKeyboard().keymap(bindings),
    regionAt: (x) => (x < 10 ? 'cell' : null),
  });
const keystroke = (key, kind = 'press') => ({
  type: 'keystroke',
  key,
  kind,
  pressed: createKeyboard().identify({ key }),
});
const pointer = (phase, button, x = 0) => ({ type: 'pointer', phase, button, x, y: 0 });

describe('on a board', () => {
  it("steps on movement keys and arrows, and passes other controls' spare keys by name", () => {
    expect(
      ['a', 'down', 'r', 'e', 'x', 'space'].flatMap((key) => commandsFor(keystroke(key))),
    ).toEqual([
      { type: 'step', direction: 'left' },
      { type: 'step', direction: 'down' },
      ...['r', 'e', 'x', 'space'].map((key) => ({ type: 'key', key })),
    ]);
  });

  it('undoes with Z, unless Z is a main move key', () => {
    expect(commandsFor(keystroke('z'))).toEqual([{ type: 'cancel' }]);
    expect(commandsFor(keystroke('z'), { ...DEFAULT_BINDINGS, up: ['z'] })).toEqual([
      { type: 'step', direction: 'up' },
    ]);
  });

  it('repeats a held step, undo or wait, and nothing else', () => {
    const keys = ['w', 'k', 'space', 'r', 'h', 'enter', 'escape'];
    const repeating = keys.filter((key) => commandsFor(keystroke(key, 'repeat')).length > 0);
    expect(repeating).toEqual(['w', 'k', 'space']);
  });

  it('tells a click, a drag and the right button apart', () => {
    const events = [
      pointer('move', 'none'),
      pointer('press', 'left'),
      pointer('move', 'left'),
      pointer('move', 'left', 20),
      pointer('release', 'left'),
      pointer('press', 'right'),
      pointer('release', 'right'),
    ];
    const types = events.flatMap((event) => commandsFor(event)).map(({ type }) => type);
    expect(types).toEqual(['hover', 'click', 'drag', 'right_click']);
  });
});
