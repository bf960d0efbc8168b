import type { PickBlock, ShopButton } from '@void-gladiator/protocol';
import { THEME } from '../../../canvas/theme.ts';
import { coinSpans } from '../../../hud/hearts-and-coins.ts';
import {
  blankSpan,
  centreLine,
  styledSpan,
  withBackground,
  withHitRegion,
  type BlockLayoutContext,
  type StyledLine,
} from '../../styled-line.ts';
import { TONE_STYLES } from '../../tone-styles.ts';

const BUTTON_BACKGROUND = 0x221f36;

function layOutButton(
  { id, label, price, available }: ShopButton,
  isSelected: boolean,
  space: BlockLayoutContext,
): StyledLine {
  const cost = price === undefined ? [] : [blankSpan(1), ...coinSpans(price, space)];
  const content = [styledSpan(label, TONE_STYLES[isSelected ? 'strong' : 'plain']), ...cost];
  const shown = available
    ? content
    : content.map(({ text }) => styledSpan(text, TONE_STYLES[isSelected ? 'plain' : 'dim']));
  const [left, right] = isSelected ? ['►', '◄'] : ['[', ']'];
  const edge = isSelected ? TONE_STYLES.accent : { fg: THEME.frame };
  const line = [
    styledSpan(left, edge),
    ...centreLine(shown, space.width - 2),
    styledSpan(right, edge),
  ];
  return withHitRegion(withBackground(line, isSelected ? THEME.highlight : BUTTON_BACKGROUND), id);
}

export function layOutShopRow(
  { buttons, selectedButton }: PickBlock,
  space: BlockLayoutContext,
): StyledLine[] {
  if (buttons.length === 0) return [];
  const slot = { ...space, width: Math.floor((space.width + 1) / buttons.length) - 1 };
  const row = buttons.flatMap((button, index) => [
    blankSpan(1),
    ...layOutButton(button, index === selectedButton, slot),
  ]);
  return [row.slice(1)];
}
