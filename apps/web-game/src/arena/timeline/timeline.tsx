import './timeline.css';
import type { Direction, KeyHint, TimelineView } from '@void-gladiator/protocol';
import { formatDuration } from '@void-gladiator/ui';
import type { ComponentChildren, VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { Hints } from '../../screens/hints.tsx';
import { SeekBar } from './seek-bar.tsx';

interface StepButton {
  direction: Direction;
  symbol: string;
  /** Follows the hint's label in the button's name: `Seek back`. */
  word: string;
}

/** The buttons that stand for a hint's pair of keys. */
const STEP_BUTTONS = new Map<string, readonly [StepButton, StepButton]>([
  [
    '{left}{right}',
    [
      { direction: 'left', symbol: '‹', word: 'back' },
      { direction: 'right', symbol: '›', word: 'forward' },
    ],
  ],
  [
    '{up}{down}',
    [
      { direction: 'down', symbol: '−', word: 'down' },
      { direction: 'up', symbol: '+', word: 'up' },
    ],
  ],
]);

/** A hint for a pair of keys, between the two buttons that do the same. */
function Stepper({ hint }: { hint: KeyHint }): VNode | null {
  const { send, hintKey } = usePage();
  const buttons = STEP_BUTTONS.get(hint.key)?.map(({ direction, symbol, word }) => (
    <button
      type="button"
      class="button"
      aria-label={`${hint.label} ${word}`}
      onClick={() => send({ type: 'step', direction })}
      // A click takes no focus, or Space would press this button again.
      onMouseDown={(event) => event.preventDefault()}
    >
      {symbol}
    </button>
  ));
  if (!buttons) return null;
  const key = hintKey(hint);
  return (
    <div class="timeline-stepper">
      {buttons[0]}
      <span class="timeline-stepper-label">
        {hint.label}
        {key !== null && <small>{key}</small>}
      </span>
      {buttons[1]}
    </div>
  );
}

interface TimelineProps {
  timeline: TimelineView;
  /** More controls, which follow the seek bar. */
  children?: ComponentChildren;
}

/** The replay viewer's controls. They stay over the screen of a pick, which has none of its own. */
export function Timeline({ timeline, children }: TimelineProps): VNode {
  const { status, index, length, hints } = timeline;
  return (
    <section class="timeline" aria-label="Replay controls">
      <div class="timeline-position">
        <p class="timeline-clock">
          <span class="tone-accent" role="status">
            {status}
          </span>
          <span>
            {formatDuration(index + 1)}/{formatDuration(length)}
          </span>
        </p>
        <SeekBar timeline={timeline} />
        {children}
      </div>
      <div class="timeline-steppers">
        {hints.map((hint) => (
          <Stepper key={hint.key} hint={hint} />
        ))}
      </div>
      <Hints hints={hints.filter(({ key }) => !STEP_BUTTONS.has(key))} />
    </section>
  );
}
