import { getSchool, getUpgradeKind } from '@void-gladiator/content';
import { toAsciiText, wrapText } from '@void-gladiator/renderer-cells';
import type { DisplayOptions } from '../../options/display-options.ts';
import { formatHeading } from '../../output/table.ts';
import { listCodex, type CodexEntry, type CodexListing } from './listing.ts';

const INDENT = '      ';
const TEXT_WIDTH = 80 - INDENT.length;

/** An entry's name, id and tags on one line, and then its paragraphs. */
const entryLines = (
  { id, name, text }: CodexEntry,
  tags: string[],
  ...paragraphs: string[]
): string[] => [
  [`  ${name} (${id})`, ...tags].join(' · '),
  ...[text, ...paragraphs]
    .flatMap((each) => wrapText(each, TEXT_WIDTH))
    .map((line) => INDENT + line),
];

function upgradeLines(upgrade: CodexListing['upgrades'][number]): string[] {
  const schools = upgrade.schools.map((id) => getSchool(id).name).join(', ');
  const parents = upgrade.fusionOf?.map((id) => getUpgradeKind(id).name).join(' and ');
  return entryLines(
    upgrade,
    upgrade.bargain ? [schools, 'bargain'] : [schools],
    parents ? `A fusion of ${parents}.` : '',
  );
}

function formatCodex(codex: CodexListing, display: DisplayOptions): string {
  const sections = {
    Gladiators: codex.gladiators.map((each) =>
      entryLines(each, [`${each.hearts} hearts`], `${each.special.name}: ${each.special.text}`),
    ),
    Bosses: codex.bosses.map((each) => entryLines(each, [])),
    Schools: codex.schools.map((each) =>
      entryLines(
        each,
        [],
        ...(['bonus', 'mastery'] as const).map(
          (tier) => `${each[tier].name} (${tier}, ${each[tier].cards} cards): ${each[tier].text}`,
        ),
      ),
    ),
    Upgrades: codex.upgrades.filter(({ fusionOf }) => !fusionOf).map(upgradeLines),
    Fusions: codex.upgrades.filter(({ fusionOf }) => fusionOf).map(upgradeLines),
    Feats: codex.feats.map((each) => entryLines(each, [each.reward.text])),
  };
  const shown = (line: string): string => (display.glyphs === 'ascii' ? toAsciiText(line) : line);
  return Object.entries(sections)
    .map(([title, entries]) =>
      [formatHeading(title, display), ...entries.flat().map(shown)].join('\n'),
    )
    .join('\n\n');
}

export function printCodex(format: 'text' | 'json', display: DisplayOptions): void {
  const codex = listCodex();
  console.log(format === 'json' ? JSON.stringify(codex, null, 2) : formatCodex(codex, display));
}
