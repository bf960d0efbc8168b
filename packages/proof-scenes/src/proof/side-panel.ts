// The panel beside a proof that is being played.
import { describeMechanics, type Level, type PieceInfo } from '@void-gladiator/proof-core';
import type { SidePanelPart } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import { listExplanationParts, listPropertiesAmong } from '../board/explanations.ts';
import { listRuleLines } from '../board/rule-lines.ts';
import type { CustomWords } from '../board/tiles.ts';
import type { AnimatedProofSession } from './animated-session.ts';

const MAX_FRAIL_NOTES = 3;

/** Lines that say what each FRAIL noun crumbles into, since no rule shows that. */
function listFrailNotes({ leaves }: Level, pieces: readonly PieceInfo[]): SidePanelPart[] {
  const frail = pieces.filter(({ properties }) => properties.includes('frail'));
  const nouns = new Set(frail.map(({ kind, name }) => (kind === 'word' ? 'text' : name)));
  return [...nouns].slice(0, MAX_FRAIL_NOTES).map((name) => ({
    type: 'text',
    text: escapeBraces(
      `${name.toUpperCase()} leaves ${leaves.get(name)?.toUpperCase() ?? 'nothing'}`,
    ),
    tone: 'dim',
  }));
}

export function createSidePanel(
  level: Level,
  session: AnimatedProofSession,
  custom: CustomWords,
): SidePanelPart[] {
  const [state, summary] = [session.state(), session.summary()];
  const { pieces } = summary;
  const mechanicLines = level.language.scripts.length > 0 ? describeMechanics(state) : [];
  const mechanicNotes = mechanicLines.map((line): SidePanelPart => ({
    type: 'text',
    text: escapeBraces(line),
    tone: 'accent',
  }));
  return [
    { type: 'heading', text: 'RULES' },
    { type: 'rules', rules: listRuleLines(state, summary, session.lastTurn().events, custom) },
    { type: 'gap' },
    ...mechanicNotes,
    ...listFrailNotes(level, pieces),
    ...listExplanationParts(listPropertiesAmong(pieces, custom.properties)),
  ];
}
