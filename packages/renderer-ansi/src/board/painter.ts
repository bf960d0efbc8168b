import type { BoardView, KeyLabels } from '@void-gladiator/protocol';
import type { Comfort } from '../arena/stage.ts';
import type { Canvas } from '../canvas/canvas.ts';
import type { HitRegion } from '../screens/hit-region.ts';

export interface BoardSetting extends Pick<Comfort, 'motion'> {
  keys: KeyLabels;
  /** A screen lies over it. */
  isCovered: boolean;
}

export type BoardPainter = (canvas: Canvas, board: BoardView, setting: BoardSetting) => HitRegion[];
