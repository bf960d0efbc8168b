import {
  seekTarget,
  TICKS_PER_SECOND,
  type Direction,
  type Hint,
  type SceneRequest,
  type Scene,
  type UiCommand,
  type View,
} from '@void-gladiator/protocol';
import { asKeyPress, cancelHint, confirmHint, isLeaving } from '@void-gladiator/ui';
import { clamp } from '@void-gladiator/shared';
import { replayFrame } from './frame.ts';
import { createPlayhead } from './playhead.ts';
import type { Reel } from './reel.ts';

const SPEEDS = { slowest: 1 / 4, fastest: 8 };
const SEEK_FRAMES = 5 * TICKS_PER_SECOND;

const speedText = (speed: number): string => (speed < 1 ? `1/${1 / speed}x` : `${speed}x`);

const hints = (confirm: string, across: string, upDown: string): Hint[] => [
  confirmHint(confirm),
  { key: '{left}{right}', label: across },
  { key: '{up}{down}', label: upDown },
  cancelHint('Leave'),
];

/** The viewer's hints stand where the player's did. */
const withoutMessage = (view: View): View => ({ ...view, hud: { ...view.hud, message: '' } });

/** Playing, the directions seek and set the speed. Paused, they step by frames and by waves. */
export function createReplayScene(reel: Reel): Scene {
  const head = createPlayhead(reel);
  let speed = 1;
  let isPaused = false;

  const scaleSpeed = (by: number): void => {
    speed = clamp(speed * by, SPEEDS.slowest, SPEEDS.fastest);
  };
  const whilePlaying: Record<Direction, () => void> = {
    left: () => head.seek(head.index() - SEEK_FRAMES),
    right: () => head.seek(head.index() + SEEK_FRAMES),
    up: () => scaleSpeed(2),
    down: () => scaleSpeed(1 / 2),
  };
  const whilePaused: Record<Direction, () => void> = {
    left: () => head.seek(head.index() - 1),
    right: () => head.roll(1),
    up: () => head.seek(reel.waves().find((start) => start > head.index()) ?? reel.length()),
    down: () => head.seek(reel.waves().findLast((start) => start < head.index()) ?? 0),
  };

  function togglePause(): void {
    if (head.isAtEnd()) {
      head.seek(0);
      isPaused = false;
    } else isPaused = !isPaused;
  }

  function handle(command: UiCommand): SceneRequest[] {
    if (isLeaving(command) || command.type === 'quit') return [{ type: 'close' }];
    if (command.type === 'confirm') togglePause();
    if (command.type === 'step') (isPaused ? whilePaused : whilePlaying)[command.direction]();
    const target = command.type === 'click' ? seekTarget(command.region) : null;
    if (target !== null) head.seek(target);
    return [];
  }

  function status(): string {
    if (head.isAtEnd()) return reel.isWhole() ? 'The end' : 'Cut off';
    return isPaused ? 'Paused' : `► ${speedText(speed)}`;
  }

  function currentHints(): Hint[] {
    const confirm = head.isAtEnd() ? 'Again' : isPaused ? 'Play' : 'Pause';
    return isPaused ? hints(confirm, 'Step', 'Wave') : hints(confirm, 'Seek', 'Speed');
  }

  return {
    inputMode: () => 'menu',
    update({ ui }) {
      const seekCount = head.seekCount();
      const requests = ui.map(asKeyPress).flatMap(handle);
      if (!isPaused && head.seekCount() === seekCount) head.roll(speed);
      return requests.slice(0, 1);
    },
    project() {
      const marks = { length: reel.length(), waves: reel.waves(), hits: reel.hits() };
      const index = head.index();
      return replayFrame(withoutMessage(head.view()), {
        looks: reel.looksAt(index),
        seekCount: head.seekCount(),
        timeline: { status: status(), index, ...marks, hints: currentHints() },
      });
    },
  };
}
