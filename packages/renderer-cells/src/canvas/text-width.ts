/** Returns how many columns text takes on a canvas, which is one for each code point. */
export const textWidth = (text: string): number => Array.from(text).length;

/** Cuts text short with an ellipsis if it is wider than `columns`. */
export function truncateText(text: string, columns: number): string {
  const glyphs = Array.from(text);
  if (glyphs.length <= columns) return text;
  return columns < 1 ? '' : `${glyphs.slice(0, columns - 1).join('')}…`;
}
