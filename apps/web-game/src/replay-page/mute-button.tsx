import './mute-button.css';
import type { VNode } from 'preact';
import { usePage } from '../page/page-context.ts';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const WAVES = 'M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12';
const CROSS = 'M16 9l6 6M22 9l-6 6';

/** Does what the mute key does. */
export function MuteButton(): VNode {
  const { settings, send, fillKeys } = usePage();
  const isMuted = settings.sound === 'off';
  return (
    <button
      type="button"
      class="button mute-button"
      aria-label="Mute"
      aria-pressed={isMuted}
      title={fillKeys('Mute ({mute})')}
      onClick={() => send({ type: 'mute' })}
      // A click takes no focus, or Space would press this button again.
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SPEAKER + (isMuted ? CROSS : WAVES)} />
      </svg>
    </button>
  );
}
