import {
  parseSeekRegion,
  TICKS_PER_SECOND,
  type Scene,
  type UiCommand,
  type View,
} from '@void-gladiator/protocol';
import { createPlayhead, type ReplaySource } from '@void-gladiator/replay';
import { clamp } from '@void-gladiator/shared';
import {
  backAction,
  closeScene,
  confirmAction,
  handleCommand,
  handleCommands,
  listKeyHints,
  keyAction,
  withoutRequests,
  type ActionsAndHints,
} from '@void-gladiator/ui';
import { createReplayFrame } from './replay-frame.ts';

const MIN_SPEED = 1 / 4;
const MAX_SPEED = 8;
const SEEK_FRAMES = 5 * TICKS_PER_SECOND;

const formatSpeed = (speed: number): string => (speed < 1 ? `1/${1 / speed}x` : `${speed}x`);

/** The viewer's hints take the place of the HUD's message line. */
const withoutMessage = (view: View): View => ({ ...view, hud: { ...view.hud, message: '' } });

/** Plays a replay, with keys to pause, seek and change the speed. `moreActions` gets the frame that is showing. */
export function createReplayViewerScene(
  source: ReplaySource,
  moreActions: (index: number) => ActionsAndHints = () => [],
  leaveLabel = 'Leave',
): Scene {
  const head = createPlayhead(source);
  let speed = 1;
  let isPaused = false;

  const seek = withoutRequests(head.seek);
  const scaleSpeed = withoutRequests(
    (by: number) => (speed = clamp(speed * by, MIN_SPEED, MAX_SPEED)),
  );
  const nextWave = (): number =>
    source.waveStarts().find((start) => start > head.index()) ?? source.length();
  const previousWave = (): number =>
    source.waveStarts().findLast((start) => start < head.index()) ?? 0;

  const whilePlaying: ActionsAndHints = [
    { key: '{left}{right}', label: 'Seek' },
    keyAction('left', () => seek(head.index() - SEEK_FRAMES)),
    keyAction('right', () => seek(head.index() + SEEK_FRAMES)),
    { key: '{up}{down}', label: 'Speed' },
    keyAction('up', () => scaleSpeed(2)),
    keyAction('down', () => scaleSpeed(1 / 2)),
  ];

  const whilePaused: ActionsAndHints = [
    { key: '{left}{right}', label: 'Step' },
    keyAction('left', () => seek(head.index() - 1)),
    keyAction(
      'right',
      withoutRequests(() => head.advance(1)),
    ),
    { key: '{up}{down}', label: 'Wave' },
    keyAction('up', () => seek(nextWave())),
    keyAction('down', () => seek(previousWave())),
  ];

  function togglePause(): void {
    if (head.isAtEnd()) {
      head.seek(0);
      isPaused = false;
    } else isPaused = !isPaused;
  }

  function actions(): ActionsAndHints {
    const toggleLabel = isPaused ? 'Play' : 'Pause';
    return [
      confirmAction(head.isAtEnd() ? 'Again' : toggleLabel, withoutRequests(togglePause)),
      ...(isPaused ? whilePaused : whilePlaying),
      ...moreActions(head.index()),
      backAction(leaveLabel, closeScene),
      keyAction('quit', closeScene),
    ];
  }

  function seekToClick(command: UiCommand): void {
    const target = command.type === 'click' ? parseSeekRegion(command.region) : null;
    if (target !== null) head.seek(target);
  }

  function status(): string {
    if (head.isAtEnd()) return source.isComplete() ? 'The end' : 'Cut off';
    return isPaused ? 'Paused' : `► ${formatSpeed(speed)}`;
  }

  const controls = { actions, handleOtherCommand: withoutRequests(seekToClick) };

  return {
    inputMode: () => 'menu',
    update({ ui }) {
      const seeksBefore = head.seekCount();
      const requests = handleCommands(ui, (command) => handleCommand(controls, command));
      if (!isPaused && head.seekCount() === seeksBefore) head.advance(speed);
      return requests;
    },
    project() {
      const index = head.index();
      return createReplayFrame(withoutMessage(head.view()), {
        looks: source.looksAt(index),
        seekCount: head.seekCount(),
        timeline: {
          status: status(),
          index,
          length: source.length(),
          waves: source.waveStarts(),
          hits: source.hits(),
          hints: listKeyHints(actions()),
        },
      });
    },
  };
}
