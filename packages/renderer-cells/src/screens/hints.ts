import type { Hint, KeyLabels } from '@void-gladiator/protocol';
import { fillKeys, shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, span, type Line } from './line.ts';
import { TONES } from './tones.ts';

const SEPARATOR = span(' · ', { fg: THEME.frame });

/** As many to a line as fit. */
export function hintLines(hints: readonly Hint[], keys: KeyLabels, width: number): Line[] {
  const lines: Line[] = [];
  for (const { key, label, region } of hints) {
    const name = shorten(fillKeys(key, keys), width);
    const meaning = shorten(` ${fillKeys(label, keys)}`, width - widthOf(name));
    const hint = [span(name, TONES.accent), span(meaning, TONES.dim)].map((part) => ({
      ...part,
      region,
    }));
    const joined = [...(lines.at(-1) ?? []), SEPARATOR, ...hint];
    if (lines.length === 0 || lineWidth(joined) > width) lines.push(hint);
    else lines[lines.length - 1] = joined;
  }
  return lines;
}
