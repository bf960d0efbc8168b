import type { ColorDepth } from '@void-gladiator/renderer-ansi';

/** The colours that stdout supports, going by the environment. A pipe or a file has none. */
export function detectColorDepth(): ColorDepth {
  const bits = process.stdout.isTTY ? process.stdout.getColorDepth() : 1;
  if (bits >= 24) return 'truecolor';
  if (bits >= 8) return '256';
  return bits >= 4 ? '16' : 'none';
}
