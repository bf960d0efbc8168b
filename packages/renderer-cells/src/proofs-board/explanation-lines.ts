// Lays out what a pack's own properties mean. An explanation is shown whole or left out.
import type { SidePanelPart, WordExplanation } from '@void-gladiator/protocol';
import { styledSpan, type StyledLine } from '../screens/styled-line.ts';
import { TONE_STYLES } from '../screens/tone-styles.ts';
import { wrapText } from '../screens/word-wrap.ts';
import { toReadableColor } from '../canvas/readable-color.ts';

type ExplanationsPart = Extract<SidePanelPart, { type: 'explanations' }>;

function wrapExplanation({ word, color, text }: WordExplanation, width: number): StyledLine[] {
  const label = `${word}:`;
  return wrapText(`${label} ${text}`, width).map((line, index) => {
    const labelLength = index === 0 ? label.length : 0;
    return [
      styledSpan(line.slice(0, labelLength), { fg: toReadableColor(color), bold: true }),
      styledSpan(line.slice(labelLength), TONE_STYLES.plain),
    ];
  });
}

/** Lists as many explanations as fit, and counts the rest. `fillText` fills in placeholders. */
export function listExplanations(
  { explanations }: ExplanationsPart,
  { width, height }: { width: number; height: number },
  fillText: (text: string) => string,
): StyledLine[] {
  const lines: StyledLine[] = [];
  for (const [index, each] of explanations.entries()) {
    const wrapped = wrapExplanation({ ...each, text: fillText(each.text) }, width);
    const left = explanations.length - index;
    if (lines.length + wrapped.length + (left > 1 ? 1 : 0) > height) {
      return [...lines, [styledSpan(`${left} more: use Tab`, TONE_STYLES.dim)]];
    }
    lines.push(...wrapped);
  }
  return lines;
}
