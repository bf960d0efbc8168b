import type { FloatingLabel } from '@void-gladiator/renderer-pixels';
import { formatNumber } from '@void-gladiator/ui';

/** Returns a label's text, such as `+120` or `Flawless +1,000`. */
export const formatLabel = ({ text, score }: FloatingLabel): string =>
  score > 0 ? `${text} +${formatNumber(score)}`.trimStart() : text;
