// The host's lobby: the ways to join across the top, and under them the QR code beside the rest.
import type { InvitationBlock } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { textWidth } from '@void-gladiator/ui';
import {
  blankLines,
  centreLine,
  centreRows,
  joinColumns,
  maxLineWidth,
  padLine,
  padRows,
  styledSpan,
  type BlockLayoutContext,
  type StackLayout,
  type StyledLine,
} from '../../styled-line.ts';
import { TONE_STYLES } from '../../tone-styles.ts';
import { wrapStyledText } from '../../word-wrap.ts';
import { layOutQrCode } from './qr-code.ts';

/** The size does not follow the contents, so that the QR code stays still while it is scanned. */
const SIZES = {
  small: { width: 84, bodyRows: 19 },
  large: { width: 146, bodyRows: 27 },
};
const MIN_STACK_WIDTH = 37;
/** The stack is not quite centred, so that its menu stays still as the text under it changes. */
const MAX_ROWS_ABOVE_STACK = 2;
const GUTTER = 2;
const LABEL_GAP = 2;

const sizeFor = ({ isLarge }: BlockLayoutContext): (typeof SIZES)['small'] =>
  isLarge ? SIZES.large : SIZES.small;

export const preferredInvitationWidth = (space: BlockLayoutContext): number => sizeFor(space).width;

/** The labels are in a column before the texts, or are left out if a text needs their room. */
function layOutWays({ ways }: InvitationBlock, width: number): StyledLine[] {
  const labelWidth = Math.max(0, ...ways.map(({ label }) => textWidth(label))) + LABEL_GAP;
  const hasLabels = ways.every(({ text }) => labelWidth + textWidth(text) <= width);
  const lines = ways.flatMap(({ label, text }) =>
    wrapStyledText(text, TONE_STYLES.strong, width).map((line) =>
      hasLabels ? [...padLine([styledSpan(label, TONE_STYLES.dim)], labelWidth), ...line] : line,
    ),
  );
  return lines.map((line) => padLine(line, maxLineWidth(lines)));
}

export function layOutInvitation(
  block: InvitationBlock,
  space: BlockLayoutContext,
  layOutStack: StackLayout,
): StyledLine[] {
  const head = [...layOutWays(block, space.width), ...blankLines(1)];
  const room = space.height - head.length;
  const qrSpace = { ...space, width: space.width - GUTTER - MIN_STACK_WIDTH, height: room };
  const qrCode = block.qrCode ? layOutQrCode(block.qrCode, qrSpace) : [];
  const qrWidth = qrCode.length > 0 ? maxLineWidth(qrCode) + GUTTER : 0;

  const width = space.width - qrWidth;
  const height = Math.min(room, Math.max(qrCode.length, sizeFor(space).bodyRows));
  const stack = layOutStack(block.beside, { ...space, width, fullWidth: width, height });
  const top = blankLines(clamp(Math.floor((height - stack.length) / 2), 0, MAX_ROWS_ABOVE_STACK));
  return [
    ...head,
    ...joinColumns([
      { lines: centreRows(qrCode, height), width: qrWidth },
      {
        lines: padRows([...top, ...stack], height).map((line) => centreLine(line, width)),
        width,
      },
    ]),
  ];
}
