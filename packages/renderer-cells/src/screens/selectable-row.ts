import { THEME } from '../canvas/theme.ts';
import { withBackground, withHitRegion, type StyledLine } from './styled-line.ts';

/** Makes a row of a list clickable, and highlights it if it is selected. */
export const selectableRow = (line: StyledLine, id: string, isSelected: boolean): StyledLine =>
  withHitRegion(isSelected ? withBackground(line, THEME.highlight) : line, id);
