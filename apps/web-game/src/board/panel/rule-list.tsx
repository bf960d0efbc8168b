import type { RuleLine } from '@void-gladiator/protocol';
import { toReadableColor } from '@void-gladiator/renderer-cells';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { usePage } from '../../page/page-context.ts';

const CHANGE_MARKS = { formed: '+', broken: '×' } as const;
/** A crowded board can make thousands of rules, which would take too long to lay out. */
const MAX_RULES_SHOWN = 100;

function Rule({ rule: { words, change, isCancelled } }: { rule: RuleLine }): VNode {
  const { color } = usePage();
  const isStruckOut = isCancelled === true || change === 'broken';
  return (
    <li class="board-rule" data-change={change} data-struck-out={isStruckOut || undefined}>
      <span class="board-rule-mark" aria-hidden="true">
        {change && CHANGE_MARKS[change]}
      </span>
      <span class="board-rule-words">
        {words.map((word) => (
          <span style={isStruckOut ? {} : { color: color(toReadableColor(word.color)) }}>
            {word.text}{' '}
          </span>
        ))}
      </span>
      {change && <span class="visually-hidden">was just {change}</span>}
      {isCancelled && <span class="visually-hidden"> is cancelled by a NOT</span>}
    </li>
  );
}

export const RuleList = ({ rules }: { rules: readonly RuleLine[] }): VNode =>
  useMemo(
    () => (
      <ul class="board-rules">
        {rules.slice(0, MAX_RULES_SHOWN).map((rule) => (
          <Rule key={rule.words.map(({ text }) => text).join(' ')} rule={rule} />
        ))}
        {rules.length > MAX_RULES_SHOWN && (
          <li class="board-note tone-dim">{rules.length - MAX_RULES_SHOWN} more</li>
        )}
      </ul>
    ),
    [rules],
  );
