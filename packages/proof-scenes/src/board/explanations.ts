// What a board says about its pack's own properties.
import type { CustomProperty, Level, PieceInfo } from '@void-gladiator/proof-core';
import type { BoardView, SidePanelPart, UiCommand } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';

/** The properties whose words are among the pieces, in the pack's order. */
export function listPropertiesAmong(
  pieces: readonly Pick<PieceInfo, 'name'>[],
  properties: readonly CustomProperty[],
): CustomProperty[] {
  return properties.filter(({ name }) => pieces.some((piece) => piece.name === name));
}

export const asksToExplain = (command: UiCommand): boolean =>
  command.type === 'key' && command.key === 'tab';

/** The property on the board that follows `current`. After the last, there is none. */
export function findNextToExplain(
  pieces: readonly Pick<PieceInfo, 'name'>[],
  { language }: Level,
  current: CustomProperty | null,
): CustomProperty | null {
  const properties = listPropertiesAmong(pieces, language.properties);
  return properties[properties.findIndex((each) => each === current) + 1] ?? null;
}

/** The text is not escaped. */
export const formatExplanation = ({ name, explanation }: CustomProperty): string =>
  `${name.toUpperCase()}: ${explanation}`;

export const createExplanationMessage = (property: CustomProperty): BoardView['message'] => ({
  text: escapeBraces(formatExplanation(property)),
  tone: 'plain',
});

export function listExplanationParts(properties: readonly CustomProperty[]): SidePanelPart[] {
  const explanations = properties.map(({ name, color, explanation }) => ({
    word: name.toUpperCase(),
    color,
    text: escapeBraces(explanation),
  }));
  return explanations.length > 0 ? [{ type: 'explanations', explanations }] : [];
}
