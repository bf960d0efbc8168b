import { getDamageSourceName, SCHOOLS, schoolSourceId, UPGRADES } from '@void-gladiator/content';
import type { ScreenBlock } from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';

const schoolOfSource = (source: string): string | undefined =>
  findById(UPGRADES, source)?.schools[0] ??
  Object.keys(SCHOOLS).find(
    (id) => source === schoolSourceId(id, 'bonus') || source === schoolSourceId(id, 'mastery'),
  );

/** One player's damage by source, as bars with the mark of each source's school. */
export function damageBlocks(
  damage: Readonly<Record<string, number>>,
  gladiator: string,
): ScreenBlock[] {
  const shares = Object.entries(damage)
    .filter(([, value]) => value > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([source, value]) => {
      const text = getDamageSourceName(source, gladiator);
      const icon = schoolOfSource(source);
      // A source without a school is indented, so that the names line up.
      return { label: icon ? { icon, text } : { text: `  ${text}` }, value };
    });
  return shares.length === 0 ? [] : [{ type: 'shares', label: 'Damage by source', shares }];
}
