import { MAX_BOARD_ANIMATION_TICKS } from '@void-gladiator/protocol';

const sprite = ['-@@-', ' /\\ '];
const look = { color: 0x55e8ff, sprite: { unicode: sprite, ascii: sprite } };
export const aThingTile = (name, fields = {}) => ({
  type: 'thing',
  name,
  look,
  heading: null,
  channel: '',
  ...fields,
});
export const aWordTile = (text, isInRule = false) => ({
  type: 'word',
  text,
  color: 0xffd75a,
  isInRule,
});

export const aBoard = (cells, fields = {}) => ({
  title: 'Title',
  subtitle: '',
  status: '',
  width: cells.length,
  height: 1,
  tiles: cells.flatMap((tiles, x) => tiles.map((tile) => ({ x, y: 0, tile }))),
  cellAnimations: [],
  ageTicks: MAX_BOARD_ANIMATION_TICKS,
  cursor: null,
  focus: { x: 0, y: 0 },
  side: [],
  message: null,
  hints: [],
  ...fields,
});
