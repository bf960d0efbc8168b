import type { WordExplanation } from '@void-gladiator/protocol';
import { toReadableColor } from '@void-gladiator/renderer-cells';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';

/** What a pack's own properties mean. The panel scrolls, so all are listed. */
export function Explanations({
  explanations,
}: {
  explanations: readonly WordExplanation[];
}): VNode {
  const { color, fillKeys } = usePage();
  return (
    <dl class="board-explanations">
      {explanations.map(({ word, color: own, text }) => (
        <div key={word} class="board-note">
          <dt style={{ color: color(toReadableColor(own)) }}>{word}</dt> <dd>{fillKeys(text)}</dd>
        </div>
      ))}
    </dl>
  );
}
