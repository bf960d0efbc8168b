import { describe, expect, it, vi } from 'vitest';
import { createDispatcher } from './actions.ts';

describe('the dispatcher', () => {
  it('runs an action by any of its keys, or by a click on its hint', () => {
    const [run, otherwise] = [vi.fn(), vi.fn()];
    const actions = () => [{ name: 'undo', keys: ['key:u', 'cancel'], label: 'Undo', run }];
    const { handle, hints } = createDispatcher({ actions, otherwise });
    const [{ key, region }] = hints();
    handle({ type: 'key', key: 'u' });
    handle({ type: 'cancel' });
    handle({ type: 'click', region });
    handle({ type: 'hover', region });
    expect(key).toBe('U');
    expect(run).toHaveBeenCalledTimes(3);
    expect(otherwise.mock.calls).toEqual([[{ type: 'hover', region }]]);
  });

  function cellsOf(...commands) {
    const seen = [];
    const onCell = (gesture, { x, y }) => seen.push(`${gesture} ${x},${y}`);
    const { handle } = createDispatcher({ actions: () => [], onCell });
    for (const [type, region] of commands) handle({ type, region });
    return seen;
  }

  it('gives each cell that a drag passes over, once', () => {
    expect(cellsOf(['click', 'cell:0,0'], ['drag', 'cell:0,0'], ['drag', 'cell:3,1'])).toEqual([
      'click 0,0',
      'drag 1,0',
      'drag 2,1',
      'drag 3,1',
    ]);
  });

  it('ignores a drag that began off the board', () => {
    expect(cellsOf(['click', 'cell:0,0'], ['click', 'brush'], ['drag', 'cell:3,1'])).toEqual([
      'click 0,0',
    ]);
  });
});
