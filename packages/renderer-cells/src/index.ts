// Paints a Frame as character cells with RGB colours, and finds what lies under the pointer.
// It never changes the game.
export type { Cluster } from '@void-gladiator/ui';
export { DIM_SHARE } from './arena/dim-arena.ts';
export { toAsciiText } from './canvas/ascii-glyphs.ts';
export type { ColorDepth, GlyphSet } from './canvas/canvas.ts';
export {
  BOLD,
  CLUSTER_REST,
  CLUSTER_START,
  CODE_POINT_MASK,
  codePointAt,
  MIN_VISIBLE_BACKGROUND_BRIGHTNESS,
  REVERSE,
  SPACE,
  STRIKE,
  STYLE_FLAGS,
  type RgbCells,
} from './canvas/rgb-cells.ts';
export {
  blueChannel,
  colorBrightness,
  greenChannel,
  mixColors,
  redChannel,
  toColorblindSafe,
} from '@void-gladiator/renderer-pixels';
export * from './hud/hud-content.ts';
export { isThreatPixel, listPictureTexts, type PictureText } from './pixel-arena/picture-texts.ts';
export { choosesPixels, MIN_PIXEL_WINDOW } from './pixel-arena/chooses-pixels.ts';
export { CARD_COLORS, chooseEmblem, listCardTags } from './screens/blocks/card-look.ts';
export { paintWorldName } from './screens/blocks/celebration/world-name.ts';
export { paintHeadline } from './screens/blocks/headline.ts';
export { paintLogo } from './screens/blocks/logo.ts';
export {
  describeMasteries,
  describePipRewards,
  listSchoolTracks,
  type SchoolPip,
} from './screens/blocks/pick/school-progress.ts';
export { choosePortraitFrame, paintPortrait } from './screens/pictures/portrait.ts';
export { chooseWeaponFrame } from './screens/title/gladiator-cards.ts';
export * from './proofs-board/board-look.ts';
export * from './proofs-board/route-position.ts';
export { wrapText } from './screens/word-wrap.ts';
export { toReadableColor } from './canvas/readable-color.ts';
export { THEME } from './canvas/theme.ts';
export {
  createCellRenderer,
  hasSameCanvasSettings,
  type CellRenderSettings,
  type CellRenderer,
} from './cell-renderer.ts';
