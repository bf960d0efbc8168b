import { DEFAULT_BINDINGS } from '@void-gladiator/protocol';
import { rebind } from '@void-gladiator/input';
import { describe, expect, it } from 'vitest';
import { answerOnBoard } from './board.ts';

const answer = (gesture, bindings = DEFAULT_BINDINGS) =>
  answerOnBoard(gesture, {
    settings: () => ({ bindings, arrows: 'aim' }),
    regionAt: (column) => (column < 10 ? 'cell' : null),
  });
const stroke = (key, kind = 'press') => ({ type: 'stroke', key, kind });
const mouse = (phase, button, column = 0) => ({ type: 'mouse', phase, button, column, row: 0 });

describe('on a board', () => {
  it('steps by the move keys and the arrows, and names the spare keys of other controls', () => {
    expect(['a', 'down', 'r', 'e', 'x', 'space'].flatMap((key) => answer(stroke(key)))).toEqual([
      { type: 'step', direction: 'left' },
      { type: 'step', direction: 'down' },
      ...['r', 'e', 'x', 'space'].map((key) => ({ type: 'key', key })),
    ]);
  });

  it('undoes with Z, unless Z is a main move key', () => {
    expect(answer(stroke('z'))).toEqual([{ type: 'cancel' }]);
    expect(answer(stroke('z'), rebind(DEFAULT_BINDINGS, 'up', 'z'))).toEqual([
      { type: 'step', direction: 'up' },
    ]);
  });

  it('repeats a held step, undo or wait, and nothing else', () => {
    const keys = ['w', 'k', 'space', 'r', 'h', 'enter', 'escape'];
    const repeating = keys.filter((key) => answer(stroke(key, 'repeat')).length > 0);
    expect(repeating).toEqual(['w', 'k', 'space']);
  });

  it('tells a click, a drag and the right button apart', () => {
    const reports = [
      mouse('move', 'none'),
      mouse('press', 'left'),
      mouse('move', 'left'),
      mouse('move', 'left', 20),
      mouse('release', 'left'),
      mouse('press', 'right'),
      mouse('release', 'right'),
    ];
    const types = reports.flatMap((report) => answer(report)).map(({ type }) => type);
    expect(types).toEqual(['hover', 'click', 'drag', 'right_click']);
  });
});
