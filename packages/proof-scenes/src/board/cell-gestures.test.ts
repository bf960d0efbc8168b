import { handleCommand, listKeyHints } from '@void-gladiator/ui';
import { describe, expect, it, vi } from 'vitest';
import { createCellGestureTracker } from './cell-gestures.ts';

function gesturesFrom(...commands) {
  const seen = [];
  const { handle } = createCellGestureTracker((gesture, { x, y }) =>
    seen.push(`${gesture} ${x},${y}`),
  );
  for (const [type, region] of commands) handle({ type, region });
  return seen;
}

describe('cell gestures', () => {
  it('reports each cell that a drag crosses, once', () => {
    expect(gesturesFrom(['click', 'cell:0,0'], ['drag', 'cell:0,0'], ['drag', 'cell:3,1'])).toEqual(
      ['click 0,0', 'drag 1,0', 'drag 2,1', 'drag 3,1'],
    );
  });

  it('ignores a drag that began off the board', () => {
    expect(gesturesFrom(['click', 'cell:0,0'], ['click', 'brush'], ['drag', 'cell:3,1'])).toEqual([
      'click 0,0',
    ]);
  });

  it("leaves keys, and clicks on hints, to the screen's actions", () => {
    const [run, handleOtherCommand] = [vi.fn(() => []), vi.fn(() => [])];
    const actions = () => [{ name: 'undo', keys: ['key:u', 'cancel'], label: 'Undo', run }];
    const gestures = createCellGestureTracker(vi.fn());
    const handle = (command) =>
      gestures.handle(command) || handleCommand({ actions, handleOtherCommand }, command);
    const [{ key, region }] = listKeyHints(actions());
    handle({ type: 'key', key: 'u' });
    handle({ type: 'cancel' });
    handle({ type: 'click', region });
    handle({ type: 'hover', region });
    handle({ type: 'click', region: 'cell:0,0' });
    expect(key).toBe('U');
    expect(run).toHaveBeenCalledTimes(3);
    expect(handleOtherCommand.mock.calls).toEqual([[{ type: 'hover', region }]]);
  });
});
