// Chooses the glyph, colour and markers that show a piece.
import {
  GATE_CHANNEL_COLORS,
  NOUN_LOOKS,
  OPEN_GATE_LOOK,
  createCustomNounLook,
  NON_NOUN_WORD_COLORS,
} from '@void-gladiator/content/proofs';
import type { Rgb, ThingLook, ThingTile, BoardTile } from '@void-gladiator/protocol';
import type { Language, PieceInfo, Pack } from '@void-gladiator/proof-core';
import { textWidth, toClusters } from '@void-gladiator/ui';

/** A piece to draw. Levels and the Workshop's palette supply only some of the fields. */
export type DrawablePiece = Pick<PieceInfo, 'kind' | 'name'> & Partial<PieceInfo>;

/** The nouns and properties that a pack adds to the built-in ones. */
export type CustomWords = Pick<Pack, 'nouns'> & Pick<Language, 'properties'>;

export const NO_CUSTOM_WORDS: CustomWords = { nouns: new Map(), properties: [] };

const BUILT_IN_LOOKS = new Map<string, ThingLook>(Object.entries(NOUN_LOOKS));
const COLORS_OF_WORDS = new Map<string, Rgb>(Object.entries(NON_NOUN_WORD_COLORS));
const HEADINGS = { u: 'up', d: 'down', l: 'left', r: 'right', w: 'wait' } as const;
const CHANNEL_NOUNS: readonly string[] = ['gate', 'plate'];

/** Fills the two columns of a tile's face: a narrow glyph is doubled, and a wide one is not. */
function faceOf(glyph: string): string {
  const width = textWidth(glyph);
  if (width === 1) return glyph + glyph;
  return width === 2 ? glyph : '??';
}

function lookOf(noun: string, { nouns }: CustomWords): ThingLook {
  const { glyph = '?', color = NON_NOUN_WORD_COLORS.is, pixels } = nouns.get(noun) ?? {};
  return (
    BUILT_IN_LOOKS.get(noun) ?? { ...createCustomNounLook(faceOf(glyph), color), glyph, pixels }
  );
}

/** A pack's own words come first, since with rules 1 it may have a noun such as OPEN. */
export const colorOfWord = (name: string, custom: CustomWords): Rgb =>
  custom.nouns.get(name)?.color ??
  custom.properties.find((property) => property.name === name)?.color ??
  COLORS_OF_WORDS.get(name) ??
  lookOf(name, custom).color;

function headingOf({ nextStep, actsOnFacing, facing }: DrawablePiece): ThingTile['heading'] {
  if (nextStep) return HEADINGS[nextStep];
  return actsOnFacing ? (facing ?? 'right') : null;
}

type ChannelStyles = ReadonlyMap<string, { mark: string; color: Rgb | undefined }>;

const initialOf = (name: string): string => toClusters(name)[0]?.text.toUpperCase() ?? '';

/**
 * Gives each channel (a group of plates and the gates that they open) a colour and a label: its
 * initial, or a number if any initials clash or are not one column wide.
 */
export function assignChannelStyles(pieces: readonly DrawablePiece[]): ChannelStyles {
  const names = [...new Set(pieces.flatMap(({ channel }) => (channel ? [channel] : [])))].sort();
  const initials = new Set(names.map(initialOf).filter((initial) => textWidth(initial) === 1));
  const areDistinct = initials.size === names.length;
  return new Map(
    names.map((name, index) => {
      const mark = initialOf(areDistinct ? name : (index + 1).toString(36));
      return [name, { mark, color: GATE_CHANNEL_COLORS[index % GATE_CHANNEL_COLORS.length] }];
    }),
  );
}

export function createTile(
  piece: DrawablePiece,
  custom: CustomWords,
  channels: ChannelStyles = assignChannelStyles([piece]),
): BoardTile {
  const { kind, name, properties = [], inRule = false } = piece;
  if (kind === 'word') {
    return {
      type: 'word',
      text: name.toUpperCase(),
      color: colorOfWord(name, custom),
      isInRule: inRule,
      isYou: properties.includes('you'),
      heading: headingOf(piece),
    };
  }
  const look = piece.open ? OPEN_GATE_LOOK : lookOf(name, custom);
  const channel = CHANNEL_NOUNS.includes(name) ? channels.get(piece.channel ?? '') : undefined;
  return {
    type: 'thing',
    name,
    look: channel?.color === undefined ? look : { ...look, color: channel.color },
    heading: headingOf(piece),
    channel: channel?.mark ?? '',
    isYou: properties.includes('you'),
    isFrail: properties.includes('frail'),
  };
}
