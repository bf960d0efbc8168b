// Paints the players' shots, zones and masteries alone, on black, with one look for every style.
import { AURA_STYLES, SHOT_STYLES, WEATHER_STYLES, ZONE_STYLES } from '@void-gladiator/protocol';
import { paintMasteries } from '../masteries/paint-masteries.ts';
import { paintFriendlyShots } from '../shots/friendly-shots.ts';
import { paintFriendlyZones } from '../zones/friendly-zones.ts';
import { aContext, aPlayer, aView } from './builders.ts';

const color = 0x55e8ff;
const byStyle = (styles, build) => Object.fromEntries(styles.map((style) => [style, build(style)]));

const LOOKS = {
  shots: {
    ...byStyle(SHOT_STYLES, (style) => ({ color, trail: 4, style })),
    styleless: { color, trail: 4 },
    arrow: { color, trail: 4, style: 'streak' },
  },
  zones: {
    ...byStyle(ZONE_STYLES, (style) => ({ color, style })),
    red: { color: 0xff4048, style: 'strike' },
  },
  icons: byStyle([...AURA_STYLES, ...WEATHER_STYLES], () => ({ color })),
  masteries: {
    ...byStyle(AURA_STYLES, (aura) => ({ aura })),
    ...byStyle(WEATHER_STYLES, (weather) => ({ aura: 'star', weather })),
  },
};

export const ARROW_COLORS = { straight: 0x010203, diagonal: 0x030201 };
const ART = {
  shots: {
    arrow: { palette: { a: ARROW_COLORS.straight }, frames: [['...', '.aa', '...']] },
    'arrow-diagonal': { palette: { a: ARROW_COLORS.diagonal }, frames: [['...', '.a.', '..a']] },
  },
};

/** Picture sizes whose sprite scales are 0.5, 1 and 2. */
export const PICTURE_SIZES = [
  { width: 100, height: 56 },
  { width: 160, height: 92 },
  { width: 330, height: 210 },
];

export const CENTRE = { x: 39, y: 20 };

/** `marks` lists the pixels that were drawn. Their `x` and `y` are in pixels from the centre. */
export function paintPowers(changes, settings = {}) {
  const view = aView({ players: [aPlayer()], ...changes });
  const context = aContext(LOOKS, ART, settings);
  context.tick = view.tick;
  paintMasteries(context, { view, localPlayer: 0 });
  paintFriendlyZones(context, view);
  paintFriendlyShots(context, view);

  const { floor, picture, pixelsPerUnit, layers } = context;
  const centreX = floor.left + Math.floor(CENTRE.x * pixelsPerUnit);
  const centreY = floor.top + Math.floor(CENTRE.y * pixelsPerUnit);
  const marks = [];
  layers.forEach((layer, index) => {
    const [x, y] = [index % picture.width, Math.floor(index / picture.width)];
    if (layer > 0)
      marks.push({ x: x - centreX, y: y - centreY, layer, color: picture.pixels[index] });
  });
  return { marks, context };
}

export const countDifferent = (pictures) =>
  new Set(pictures.map(({ marks }) => JSON.stringify(marks))).size;
