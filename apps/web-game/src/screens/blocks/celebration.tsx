// A finished world of Proofs. CSS runs its animations, so reduced motion turns them all off.
import './celebration.css';
import type { BlockOf } from '@void-gladiator/protocol';
import { paintWorldName, THEME, toReadableColor } from '@void-gladiator/renderer-cells';
import { PROGRESS_STYLES } from '@void-gladiator/ui';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { usePage } from '../../page/page-context.ts';
import { PixelPicture } from '../pictures/pixel-picture.tsx';

/** Where each burst is, in percent of the screen's width and height. */
const BURSTS = [
  [16, 16],
  [84, 24],
  [26, 74],
  [72, 10],
  [86, 70],
  [10, 46],
];
const SPARKS_PER_BURST = 16;

const FIREWORKS = (
  <div class="fireworks" aria-hidden="true">
    {BURSTS.map(([left, top], burst) => (
      <div style={{ left: `${left}%`, top: `${top}%`, '--burst': burst }}>
        {Array.from({ length: SPARKS_PER_BURST }, (_, spark) => (
          <span style={{ rotate: `${spark / SPARKS_PER_BURST}turn` }} />
        ))}
      </div>
    ))}
  </div>
);

export function Celebration(block: BlockOf<'celebration'>): VNode {
  const { title, proofs, summary, feat } = block;
  const { color } = usePage();
  const worldColor = toReadableColor(block.color ?? THEME.gold);
  const nameLines = useMemo(() => paintWorldName(title, worldColor), [title, worldColor]);
  return (
    <div class="celebration" style={{ '--world': color(worldColor) }}>
      {FIREWORKS}
      <h2>
        <bdi class={nameLines ? 'visually-hidden' : undefined}>{title}</bdi>
        {nameLines?.map((picture) => (
          <PixelPicture picture={picture} />
        ))}
      </h2>
      <ol>
        {proofs.map((proof, index) => (
          <li style={{ '--order': index / proofs.length }}>
            <span
              class={`tone-${PROGRESS_STYLES[proof.progress].tone}`}
              role="img"
              aria-label={proof.progress === 'shortest' ? 'Star' : 'Solved'}
            >
              {PROGRESS_STYLES[proof.progress].mark}
            </span>{' '}
            <bdi>{proof.title}</bdi>
          </li>
        ))}
      </ol>
      <p class="tone-strong">{summary}</p>
      {feat && (
        <p class="celebration-feat">
          <span class="tone-gold">Feat: {feat.name}</span> {feat.reward}
        </p>
      )}
    </div>
  );
}
