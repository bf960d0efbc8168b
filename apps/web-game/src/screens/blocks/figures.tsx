// The blocks that show numbers: labelled values, shares of a whole, progress, and a chart.
import './figures.css';
import { LOOKS } from '@void-gladiator/content';
import type { BlockOf } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';
import { formatShare, mergeSmallestShares } from '@void-gladiator/ui';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { Span } from '../rich-text.tsx';

export function Facts({ facts }: BlockOf<'facts'>): VNode {
  const { fillKeys, color } = usePage();
  return (
    <dl class="facts">
      {facts.map(({ label, value, tone, tileColor }) => (
        <div>
          {tileColor === undefined ? (
            <dt>{fillKeys(label)}</dt>
          ) : (
            <dt class="word-tile" style={{ background: color(tileColor) }}>
              {label}
            </dt>
          )}
          <dd class={`tone-${tone}`}>
            <bdi>{fillKeys(value)}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Shares({ label, shares }: BlockOf<'shares'>): VNode {
  const { color } = usePage();
  const shown = mergeSmallestShares(shares);
  const largest = Math.max(...shown.map(({ value }) => value));
  return (
    <figure class="shares">
      <figcaption>{label}</figcaption>
      {shown.map((share) => {
        const icon = findById(LOOKS.icons, share.label.icon ?? '');
        const width = `${(100 * share.value) / largest}%`;
        return (
          <p>
            <Span span={share.label} />
            <span class="shares-bar" style={{ width, background: icon && color(icon.color) }} />
            <span class="tone-strong">{formatShare(share, shares)}</span>
          </p>
        );
      })}
    </figure>
  );
}

export const Progress = ({ label, share }: BlockOf<'progress'>): VNode => (
  <label class="progress">
    <span>{label}</span>
    <progress value={share} />
    <span class="tone-strong">{Math.floor(100 * share)}%</span>
  </label>
);

export function Chart({ label, values, max }: BlockOf<'chart'>): VNode {
  const { fillKeys } = usePage();
  const steps = values.map((value) => `V${max - value}h1`).join('');
  return (
    <figure class="chart">
      <figcaption>{fillKeys(label)}</figcaption>
      <svg viewBox={`0 0 ${values.length} ${max}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 ${max}${steps}V${max}z`} />
      </svg>
    </figure>
  );
}
