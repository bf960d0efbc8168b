// Scenes write their screens for a terminal's 80 columns and its keys. This fits them to the page.
import type {
  InputDevice,
  KeyHint,
  MenuItem,
  ScreenBlock,
  ScreenView,
} from '@void-gladiator/protocol';
import { actionRegion } from '@void-gladiator/ui';

/** The keys of a screen's main action. */
const CONFIRM_KEYS = ['Enter', '{special}'];

export const isConfirmHint = ({ key }: KeyHint): boolean => CONFIRM_KEYS.includes(key);

const listMenuItems = (blocks: readonly ScreenBlock[]): MenuItem[] =>
  blocks.flatMap((block) => (block.type === 'menu' ? block.items : []));

/** A line that ends with a comma goes on in the next line. */
function joinSplitLines(blocks: readonly ScreenBlock[]): ScreenBlock[] {
  const joined: ScreenBlock[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (block.type === 'line' && last?.type === 'line' && last.text.endsWith(','))
      joined[joined.length - 1] = { ...last, text: `${last.text} ${block.text}` };
    else joined.push(block);
  }
  return joined;
}

function trimGaps(blocks: readonly ScreenBlock[]): ScreenBlock[] {
  const isContent = ({ type }: ScreenBlock): boolean => type !== 'gap';
  return blocks.slice(blocks.findIndex(isContent), blocks.findLastIndex(isContent) + 1);
}

/** The blocks under a screen's tabs. A menu shows its descriptions in its rows, so none is repeated. */
export function listBodyBlocks({ blocks }: ScreenView): ScreenBlock[] {
  const descriptions = listMenuItems(blocks).map(({ description }) => description);
  const isShownElsewhere = (block: ScreenBlock): boolean =>
    block.type === 'tabs' || (block.type === 'text' && descriptions.includes(block.text.trim()));
  return trimGaps(joinSplitLines(blocks.filter((block) => !isShownElsewhere(block))));
}

const UNDO_HINT: KeyHint = { key: '{dash}', label: 'Undo', region: actionRegion('undo') };

/** A won proof can be undone. Its panel has no hint for that, and a finger needs a button. */
export const addUndoHint = (screen: ScreenView): ScreenView => ({
  ...screen,
  hints: [...screen.hints, UNDO_HINT],
});

interface ArrangedHints {
  /** The hit region of a Back arrow beside the heading. */
  backRegion?: string;
  hints: KeyHint[];
}

/**
 * On a touch screen, Back moves up beside the heading unless it is all that a screen offers. A finger
 * taps a menu's items, so it needs no button that confirms one, or that repeats the first. In a lobby,
 * confirm means Ready, whatever the menu has selected.
 */
export function arrangeHints(
  { layout, blocks, hints }: ScreenView,
  device: InputDevice,
): ArrangedHints {
  if (device !== 'touch') return { hints };
  const [firstItem] = listMenuItems(blocks);
  const buttons = hints.filter(({ region }) => region !== undefined);
  const isMessage = layout === 'panel' && !firstItem && buttons.length === 1;
  const back = isMessage ? undefined : buttons.find(({ label }) => label === 'Back');
  const isLobby = blocks.some(({ type }) => type === 'roster');
  const repeatsMenu = (hint: KeyHint): boolean =>
    firstItem !== undefined && !isLobby && (isConfirmHint(hint) || hint.label === firstItem.label);
  return {
    backRegion: back?.region,
    hints: hints.filter((hint) => hint !== back && !repeatsMenu(hint)),
  };
}
