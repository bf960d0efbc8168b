// The blocks that are only words.
import type { BlockOf } from '@void-gladiator/protocol';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { Span } from '../rich-text.tsx';

export function Text({ type, text, tone }: BlockOf<'text' | 'line'>): VNode {
  const { fillKeys } = usePage();
  return (
    <p class={`block-${type} tone-${tone}`} aria-live={tone === 'danger' ? 'polite' : undefined}>
      {fillKeys(text).trim()}
    </p>
  );
}

export function Sentence({ words }: BlockOf<'sentence'>): VNode {
  const { color } = usePage();
  return (
    <p class="block-sentence">
      {words.map((word) => (
        <span class="word-tile" style={{ background: color(word.color) }}>
          {word.text}{' '}
        </span>
      ))}
    </p>
  );
}

export const ItemList = ({ items }: BlockOf<'list'>): VNode | null =>
  items.length === 0 ? null : (
    <ul class="block-list">
      {items.map((item) => (
        <li>
          <Span span={item} />
        </li>
      ))}
    </ul>
  );
